#include "server/store/writer.hpp"

#include <algorithm>
#include <utility>

#include "protocol/chronicle/telling.hpp"
#include "protocol/words/headline.hpp"
#include "server/store/annal_rows.hpp"
#include "server/store/log.hpp"
#include "server/store/thinning.hpp"

namespace spindrift::store {
namespace {

using namespace std::chrono_literals;

// Well within the one second that a crash may cost.
constexpr auto commit_period = 1000ms / rounds_per_second;
// With a round before and a round after, this too is within it.
constexpr auto longest_lead = 500ms;
// Acknowledgements wait this long at most for pruning.
constexpr auto longest_pruning = 200ms;
constexpr auto closing_patience = 10s;

// With this much waiting, the world holds.
constexpr double most_events = 50'000;
constexpr double most_intents = 10'000;
constexpr double most_days = 256;
constexpr double most_checkpoints = 48;
constexpr double urgent_fullness = 0.5;

template <class T>
void move_onto(std::vector<T>& to, std::vector<T>& from) {
    to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
    from.clear();
}

void judge_news(Database& database, std::vector<protocol::Entry>& entries) {
    if (entries.empty()) return;
    Citations citations(database);
    for (protocol::Entry& entry : entries) {
        if (entry.importance >= protocol::newsworthy) citations.judge(entry);
    }
}

}  // namespace

Writer::Writer(WritableFile& file, const HistoryLimits& limits, Rounds rounds)
    : file_(file),
      database_(file.database()),
      pruner_(database_, limits),
      thrift_(database_, limits, read_head(database_).tick),
      rounds_(rounds),
      durable_(read_head(database_)),
      checkpointed_(durable_) {
    batch_.head = queue_.head = durable_;
    // Someone else's lock is only a delay: the next round tries again.
    database_.wait_for_locks(0ms);
}

void Writer::start(Store::OnCommit on_commit) {
    on_commit_ = std::move(on_commit);
    if (rounds_ == Rounds::timed) thread_ = std::thread([this] { work(); });
}

Writer::~Writer() {
    stop();
}

void Writer::deliver(Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    queue_.head = delivery.head;
    if (!queue_.since) queue_.since = Clock::now();
    if (delivery.events->empty() && !delivery.intent && !delivery.day && !delivery.checkpoint.valid()) return;

    move_onto(queue_.events, *delivery.events);
    move_onto(queue_.visitations, delivery.visitations);
    if (delivery.day) {
        queue_.days.push_back(std::move(*delivery.day));
        ++waiting_days_;
    }
    if (delivery.survey) queue_.surveys.push_back(std::move(*delivery.survey));
    if (delivery.checkpoint.valid()) {
        queue_.checkpoints.push_back(std::move(delivery.checkpoint));
        queue_.shares_pages = delivery.shares_pages;
        ++waiting_checkpoints_;
    }
    if (delivery.intent) queue_.intents.push_back(std::move(*delivery.intent));
    if (fullness() >= 1) must_hold_ = true;
    if (!urgent_ && (delivery.intent || fullness() >= urgent_fullness)) {
        urgent_ = true;
        wake_.notify_one();
    }
}

void Writer::deliver(HostChange change) {
    const std::scoped_lock lock(mutex_);
    queue_.host_changes.push_back(std::move(change));
    if (!queue_.since) queue_.since = Clock::now();
    urgent_ = true;
    wake_.notify_one();
}

double Writer::fullness() const {
    return std::max({static_cast<double>(queue_.head.event_seq - durable_.event_seq) / most_events,
                     static_cast<double>(queue_.head.intent_seq - durable_.intent_seq) / most_intents,
                     static_cast<double>(waiting_days_) / most_days,
                     static_cast<double>(waiting_checkpoints_) / most_checkpoints});
}

void Writer::work() {
    bool wrote = true;
    while (!file_is_lost_) {
        {
            std::unique_lock lock(mutex_);
            if (wake_.wait_for(lock, commit_period, [&] { return stopping_ || (urgent_ && wrote); }) &&
                stopping_)
                return;
            urgent_ = false;
        }
        wrote = write_once();
    }
}

void Writer::write_round() {
    for (const auto& checkpoint : queue_.checkpoints) checkpoint.wait();
    write_once();
}

void Writer::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Writer::finish() {
    stop();
    for (const auto& checkpoint : queue_.checkpoints) checkpoint.wait();
    for (const auto deadline = Clock::now() + closing_patience; !write_once() && !file_is_lost_;
         std::this_thread::sleep_for(commit_period)) {
        if (Clock::now() < deadline) continue;
        throw std::runtime_error("could not finish writing " + database_.path() + ": " +
                                 (failure_.empty() ? "another program holds its lock" : failure_) +
                                 ". It will resume from tick " + std::to_string(durable_.tick) + ".");
    }
}

Batch Writer::unwritten() {
    stop();
    for (const auto& checkpoint : queue_.checkpoints) checkpoint.wait();
    collect();
    return batch_;
}

// Moves what is waiting into the batch. The slow parts are done outside the lock.
void Writer::collect() {
    std::vector<sim::Event> events;
    std::vector<std::future<CheckpointRow>> ready;
    std::int64_t event_seq = batch_.head.event_seq;
    {
        const std::scoped_lock lock(mutex_);
        batch_.head = queue_.head;
        events.swap(queue_.events);
        move_onto(batch_.intents, queue_.intents);
        move_onto(batch_.days, queue_.days);
        move_onto(batch_.surveys, queue_.surveys);
        move_onto(batch_.visitations, queue_.visitations);
        for (HostChange& change : std::exchange(queue_.host_changes, {})) {
            move_onto(batch_.records, change.records);
            move_onto(batch_.audit, change.audit);
            if (change.on_durable) awaiting_batch_.push_back(std::move(change.on_durable));
        }
        for (auto& waiting = queue_.checkpoints;
             !waiting.empty() && waiting.front().wait_for(0s) == std::future_status::ready;
             waiting.pop_front()) {
            ready.push_back(std::move(waiting.front()));
        }
        const auto since = std::exchange(queue_.since, std::nullopt);
        if (!batch_since_) batch_since_ = since;
        if (!batch_since_ && !ready.empty()) batch_since_ = Clock::now();
    }
    for (const sim::Event& event : events) batch_.entries.push_back(protocol::entry_of(event, ++event_seq));
    for (auto& checkpoint : ready) {
        try {
            batch_.checkpoints.push_back(checkpoint.get());
        } catch (const std::runtime_error& error) {
            // The journal has everything, so a restart only replays more.
            log_warning(std::string("a checkpoint was skipped: ") + error.what());
            const std::scoped_lock lock(mutex_);
            --waiting_checkpoints_;
        }
    }
}

bool Writer::write_once() {
    if (notice_loss()) return false;
    collect();
    thrift_.begin_round(batch_.head.tick, time_round(), has_waited_.exchange(false));
    const bool puts_off = may_put_off();
    if (!puts_off && thrift_.has_put_off()) catching_up_since_ = Clock::now();
    const bool wrote = write_collected(puts_off);
    catching_up_since_ = Clock::time_point::max();
    return wrote;
}

bool Writer::is_long_catching_up() const {
    const Clock::time_point since = catching_up_since_;
    return since != Clock::time_point::max() && Clock::now() - since > longest_lead;
}

bool Writer::write_collected(bool puts_off) {
    const bool checkpointed = !puts_off && !batch_.checkpoints.empty();
    if (batch_since_ || thrift_.has_put_off()) {
        try {
            puts_off ? thrift_.put_off(batch_) : commit();
        } catch (const DatabaseError& error) {
            if (!notice_loss() && !error.is_busy()) failed(error.cause());
            return false;
        }
        Batch done = puts_off ? Batch{} : std::exchange(batch_, {.head = batch_.head});
        // A commit counts only if a restart would find it.
        if (notice_loss()) return false;
        puts_off ? made_durable() : committed(std::move(done));
    }
    tidy(checkpointed);
    return true;
}

// A slow disk makes a round long, in which a slow sea goes as far as a racing one would.
double Writer::time_round() {
    if (rounds_ == Rounds::by_hand) return round_seconds;
    const auto before = std::exchange(round_began_, Clock::now());
    return std::chrono::duration<double>(round_began_ - before).count();
}

// After a failure, only the whole batch can show that writing works again.
bool Writer::may_put_off() {
    const std::scoped_lock lock(mutex_);
    return !stopping_ && failure_.empty() && fullness() < urgent_fullness && awaiting_batch_.empty() &&
           thrift_.may_put_off(batch_, queue_.shares_pages && !queue_.checkpoints.empty());
}

void Writer::commit() {
    thrift_.prepare(batch_);
    Transaction transaction(database_);
    // A page that is freed is written too, unless this commit uses it again. But thinning must not hold the
    // world.
    if (!batch_.checkpoints.empty() && !batch_.days.empty() && failure_.empty() && !tidying_failed_)
        thin_samples(database_, batch_.days.back().day);
    write_batch(database_, batch_);
    if (on_commit_) judge_news(database_, batch_.entries);
    transaction.commit();
    thrift_.note_written();
}

void Writer::made_durable() {
    bool recovered = false;
    {
        const std::scoped_lock lock(mutex_);
        batch_since_.reset();
        recovered = !std::exchange(failure_, "").empty();
        must_hold_ = fullness() >= 1;
    }
    if (recovered) log_info("the world file can be written again; the world goes on");
}

void Writer::committed(Batch done) {
    {
        const std::scoped_lock lock(mutex_);
        durable_ = done.head;
        for (const auto& [at, checkpoint] : done.checkpoints) {
            if (!checkpoint.bytes.empty()) checkpointed_ = at;
        }
        waiting_days_ -= done.days.size();
        waiting_checkpoints_ -= done.checkpoints.size();
    }
    made_durable();
    if (on_commit_) on_commit_({done.head.tick, done.head.intent_seq, std::move(done.entries)});
    for (const auto& tell : std::exchange(awaiting_batch_, {})) tell();
}

bool Writer::notice_loss() {
    const Mishap mishap = file_.mishap();
    if (mishap == Mishap::none || file_is_lost_) return file_is_lost_;
    log_error(database_.path() + " " + describe(mishap) +
              "; the world holds, and will be rescued to a new file");
    const std::scoped_lock lock(mutex_);
    failure_ = "the world file " + describe(mishap);
    must_hold_ = true;
    file_is_lost_ = true;
    return true;
}

void Writer::failed(const std::string& why) {
    bool is_new = false;
    {
        const std::scoped_lock lock(mutex_);
        is_new = std::exchange(failure_, why) != why;
        must_hold_ = true;
    }
    if (is_new) log_error("cannot write " + database_.path() + ": " + why + "; the world holds until it can");
}

// None of this is needed for durability, so its failure does not hold the world.
void Writer::tidy(bool checkpointed) {
    try {
        if (checkpointed) {
            Transaction transaction(database_);
            thin_out(database_);
            transaction.commit();
            tidying_failed_ = false;
        }
        fold_if_due();
        prune();
    } catch (const DatabaseError& error) {
        if (error.is_busy() || std::exchange(tidying_failed_, true)) return;
        log_warning(std::string("cannot tidy ") + error.what());
    }
}

void Writer::fold_if_due() {
    thrift_.is_sparing() ? file_.wal().fold_if_overdue() : file_.wal().fold_if_due();
}

void Writer::prune() {
    const auto deadline =
        rounds_ == Rounds::timed ? Clock::now() + longest_pruning : Clock::time_point::max();
    while (Clock::now() < deadline && pruner_.step()) fold_if_due();
    over_limit_ = pruner_.cannot_fit();
}

Position Writer::checkpointed() const {
    const std::scoped_lock lock(mutex_);
    return checkpointed_;
}

StoreStatus Writer::status() const {
    const std::int64_t file_bytes = file_size(database_.file_name());
    const std::int64_t wal_bytes = file_size(database_.file_name() + "-wal");
    const std::scoped_lock lock(mutex_);
    const auto since = batch_since_ ? batch_since_ : queue_.since;
    return {.failure = failure_,
            .lag_seconds = since ? std::chrono::duration<double>(Clock::now() - *since).count() : 0,
            .durable_tick = durable_.tick,
            .durable_intent_seq = durable_.intent_seq,
            .checkpoint_tick = checkpointed_.tick,
            .waiting_events = queue_.head.event_seq - durable_.event_seq,
            .file_bytes = file_bytes,
            .wal_bytes = wal_bytes,
            .over_limit = over_limit_};
}

}  // namespace spindrift::store
