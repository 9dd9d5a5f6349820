// The writing side of a world file. The tick thread hands over what happened and never waits; the store's
// own thread commits it, several times a second and at once for an intent.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/chronicle/entry.hpp"
#include "protocol/files/origin.hpp"
#include "server/store/host_records.hpp"
#include "server/store/limits.hpp"

namespace spindrift::store {

struct JournalEntry {
    std::string actor;                 // who sent it: "admin", or a player
    std::string key;                   // the sender's idempotency key, or empty
    std::string intent;                // JSON, from protocol::to_json_text
    std::optional<std::string> rules;  // all of them, if it changed any
    std::vector<HostRecord> records;   // written in the same transaction
};

struct Receipt {
    std::int64_t seq = 0;  // the intent is durable once Commit::intent_seq has reached this
    std::int64_t tick = 0;
};

// What has just become durable, and so may be acknowledged or told.
struct Commit {
    std::int64_t tick = 0;
    std::int64_t intent_seq = 0;
    std::vector<protocol::Entry> entries;
};

struct StoreStatus {
    std::string failure;            // why writing fails, or empty
    double lag_seconds = 0;         // the age of the oldest thing not yet durable
    std::int64_t durable_tick = 0;  // with all its history
    std::int64_t durable_intent_seq = 0;
    std::int64_t checkpoint_tick = 0;
    std::int64_t waiting_events = 0;
    std::int64_t file_bytes = 0;
    std::int64_t wal_bytes = 0;
    bool over_limit = false;  // and nothing more can be pruned
};

struct HostChange {
    std::vector<HostRecord> records;
    std::vector<AuditLine> audit;
    std::function<void()> on_durable;  // called on the store's thread
};

// A round commits what has been handed over, and then tidies the file. By hand there is no store's thread,
// and what is written depends on no clock.
enum class Rounds : std::uint8_t { timed, by_hand };

class Store {
public:
    // Called on the store's thread.
    using OnCommit = std::function<void(Commit)>;

    // Creates the file or resumes it, and leaves the world in `world`. Throws BadInput if the file is no
    // world of ours or the origin contradicts it, and std::runtime_error if it is in use or beyond repair.
    // The series will never be thinned before the end of the next `unthinned_days`.
    Store(const std::string& path, const protocol::Origin& origin, sim::World& world, OnCommit on_commit,
          std::optional<std::int64_t> unthinned_days = {}, const HistoryLimits& limits = {},
          Rounds rounds = Rounds::timed);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    // These belong to the tick thread.

    // Call after every step. Drains the events, and samples the series and copies a checkpoint when due.
    void record(sim::World& world);
    // Call right after applying an intent. Drains the events too.
    Receipt journal(sim::World& world, JournalEntry entry);
    // The receipt of the intent that this actor sent under this key, among the last 10,000 with keys.
    [[nodiscard]] std::optional<Receipt> find_receipt(const std::string& actor, const std::string& key) const;
    // Once the file is lost, this begins to write the world to a new one. Later calls do nothing.
    void rescue(const sim::World& world);
    // Whether a sea at that speed should take no substep just now. A race would change every page while a
    // child process held a checkpoint's state, and so take the memory of two worlds. It waits up to a second.
    // It also waits while the history that was put off is slow to write, since the tick cannot be committed
    // then.
    [[nodiscard]] bool asks_to_wait(double speed);
    // Only for rounds by hand.
    void write_round();
    // Checkpoints, and returns once all is durable. Throws if it cannot be, or if the file is lost.
    void close(sim::World& world);

    // These are for any thread.

    // Changes are written in the order in which they were made.
    void keep(HostChange change);
    // These two are as the file was opened.
    [[nodiscard]] const std::vector<HostRecord>& host_records() const;
    [[nodiscard]] const protocol::Redactions& redactions() const;

    // While this is true, neither step nor apply: writing fails, or too much is waiting. One atomic load.
    [[nodiscard]] bool must_hold() const;
    // Whether the file has been deleted, replaced or overwritten. The world then holds for good.
    [[nodiscard]] bool file_is_lost() const;
    [[nodiscard]] StoreStatus status() const;
    [[nodiscard]] const std::string& world_id() const;
    [[nodiscard]] bool resumed() const;

private:
    struct Recorder;
    std::unique_ptr<Recorder> recorder_;
};

}  // namespace spindrift::store
