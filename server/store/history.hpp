// The past of a world, from its checkpoints and its journal. All of this works on a read-only connection to
// a live file, and holds no transaction open between calls.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "sim/state/world.hpp"

namespace spindrift::store {

// A point in a world's history. Several may share a tick, with intents between them.
struct Position {
    sim::Tick tick = 0;
    std::int64_t intent_seq = 0;
    std::int64_t event_seq = 0;

    bool operator==(const Position&) const = default;
};

struct Birth {
    std::string id;
    std::string seed;
    std::int64_t islands = 0;
    std::string rules;
    std::optional<std::string> scenario;
};

struct CheckpointRecord {
    std::int64_t id = 0;
    Position at;
    std::uint32_t revision = 0;
    std::string digest;
    bool has_state = false;
};

// The running server has pruned the stretch of history that was being read.
class HistoryPruned : public std::runtime_error {
public:
    HistoryPruned() : std::runtime_error("this part of the history has just been pruned") {}
};

// These, and a Replay, throw DatabaseError for a damaged row.
Birth read_birth(Database& database);
// As they stood after that intent, which at 0 is as the world was born.
sim::Rules read_rules(Database& database, std::int64_t intent_seq = INT64_MAX);
// How far the world has durably come.
Position read_head(Database& database);
// Oldest first.
std::vector<CheckpointRecord> read_checkpoints(Database& database);

struct Loaded {
    sim::World world;
    std::set<std::string> dropped;  // stored fields that this release does not have
};

// Throws protocol::DamagedCheckpoint.
Loaded load_world(Database& database, const CheckpointRecord& checkpoint);

// Lives a world's history again. The caller drains the world's events. It may throw HistoryPruned.
class Replay {
public:
    // For a world that has had the intents up to `intent_seq`.
    Replay(Database& database, std::int64_t intent_seq) : database_(&database), intent_seq_(intent_seq) {}

    // Applies the intents that arrived at the world's present tick, up to `last_seq`.
    void apply_due(sim::World& world, std::int64_t last_seq = INT64_MAX);
    void step(sim::World& world);

    [[nodiscard]] std::int64_t intent_seq() const { return intent_seq_; }
    // Journalled intents that the world would not take. There are none in an exact replay.
    [[nodiscard]] const std::vector<std::int64_t>& refused() const { return refused_; }

private:
    struct Due {
        std::int64_t seq = 0;
        sim::Tick tick = 0;
        std::optional<std::string> intent;  // unless it is damaged
    };

    void read_ahead();

    Database* database_;
    std::int64_t intent_seq_;
    std::deque<Due> ahead_;
    sim::Tick complete_before_ = 0;  // the journal has nothing before this that is not in `ahead_`
    std::vector<std::int64_t> refused_;
};

struct Start : Loaded {
    CheckpointRecord checkpoint;
    Replay replay;
    std::vector<std::string> damage;  // what was wrong with each later checkpoint that was passed over
};

// The world at the last sound checkpoint that is not after `tick`, to be stepped from there. The replay is
// exact if the checkpoint's revision is sim::revision. Throws std::runtime_error if there is none.
Start start_before(Database& database, sim::Tick tick);

}  // namespace spindrift::store
