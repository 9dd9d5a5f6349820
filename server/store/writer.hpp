// The store's thread, and the bounded queue in front of it.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "server/store/batch.hpp"
#include "server/store/pruner.hpp"
#include "server/store/thrift.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {

// What the tick thread hands over at once.
struct Delivery {
    Position head;
    std::vector<sim::Event>* events = nullptr;  // drained; the last of them is head.event_seq
    std::vector<VisitationRow> visitations;     // those whose end is among the events
    std::optional<JournalRow> intent;
    std::optional<DaySample> day;
    std::optional<protocol::annals::Survey> survey;  // only with a day or an intent
    std::future<CheckpointRow> checkpoint;           // still being compressed, on a thread of its own
    bool shares_pages = false;  // of a vast sea, with a child, until that checkpoint is ready
};

class Writer {
public:
    Writer(WritableFile& file, const HistoryLimits& limits, Rounds rounds);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer();

    // Until this, there are no timed rounds, and nobody is told of a commit.
    void start(Store::OnCommit on_commit);
    void deliver(Delivery delivery);
    void deliver(HostChange change);
    void write_round();
    // Whether it has been writing what was put off for so long that a crash would soon cost a second.
    [[nodiscard]] bool is_long_catching_up() const;
    // The sea has stood still for the store, so this round understates its speed.
    void note_wait() { has_waited_ = true; }
    // Returns once everything delivered is durable or the file is lost, and throws after a few seconds of
    // neither.
    void finish();
    // Stops, and gives what was delivered but is not in the file.
    Batch unwritten();

    [[nodiscard]] bool must_hold() const { return must_hold_.load(std::memory_order_relaxed); }
    [[nodiscard]] bool file_is_lost() const { return file_is_lost_; }
    // Of the newest state in the file. A file that has just been opened has one at its head.
    [[nodiscard]] Position checkpointed() const;
    [[nodiscard]] StoreStatus status() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Queue {
        Position head;
        std::vector<JournalRow> intents;
        std::vector<sim::Event> events;
        std::vector<VisitationRow> visitations;
        std::vector<DaySample> days;
        std::vector<protocol::annals::Survey> surveys;
        std::deque<std::future<CheckpointRow>> checkpoints;
        bool shares_pages = false;  // as the last of those does
        std::vector<HostChange> host_changes;
        std::optional<Clock::time_point> since;
    };

    void work();
    void stop();
    bool write_once();
    bool write_collected(bool puts_off);
    void collect();
    double time_round();
    bool may_put_off();
    void commit();
    void committed(Batch done);
    void made_durable();
    bool notice_loss();
    void failed(const std::string& why);
    void tidy(bool checkpointed);
    void fold_if_due();
    void prune();
    [[nodiscard]] double fullness() const;

    WritableFile& file_;
    Database& database_;
    Store::OnCommit on_commit_;
    Batch batch_;  // the store thread's own; it grows until a commit succeeds
    std::vector<std::function<void()>> awaiting_batch_;
    Pruner pruner_;
    Thrift thrift_;
    Rounds rounds_;
    Clock::time_point round_began_ = Clock::now();
    bool tidying_failed_ = false;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    Queue queue_;
    std::optional<Clock::time_point> batch_since_;
    Position durable_;
    Position checkpointed_;
    std::size_t waiting_days_ = 0;
    std::size_t waiting_checkpoints_ = 0;
    std::string failure_;
    bool urgent_ = false;
    bool stopping_ = false;

    std::atomic<Clock::time_point> catching_up_since_ = Clock::time_point::max();
    std::atomic<bool> has_waited_ = false;
    std::atomic<bool> must_hold_ = false;
    std::atomic<bool> file_is_lost_ = false;
    std::atomic<bool> over_limit_ = false;
    std::thread thread_;
};

}  // namespace spindrift::store
