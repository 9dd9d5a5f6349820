#include "server/store/store.hpp"

#include <algorithm>
#include <map>

#include "server/store/log.hpp"
#include "server/store/opening.hpp"
#include "server/store/rescue.hpp"
#include "server/store/snapshot.hpp"
#include "server/store/thinning.hpp"
#include "server/store/writer.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

constexpr std::size_t remembered_keys = 10'000;
// The clock makes up for so much afterwards, if it can.
constexpr std::chrono::seconds longest_wait_for_child{1};

bool is_vast(const sim::World& world) {
    return world.state.first_ports() > 1000;
}

// A restart replays up to this much, and a day of a large sea is slow to replay.
sim::Tick checkpoint_period(const sim::World& world) {
    return sim::ticks_per_day * (is_vast(world) ? 1 : checkpoint_retention.spacing);
}

class Receipts {
public:
    using Key = std::pair<std::string, std::string>;

    explicit Receipts(Database& database) {
        Statement row = database.prepare(
            "SELECT * FROM (SELECT actor, key, seq, tick FROM intents WHERE key IS NOT NULL "
            "ORDER BY seq DESC LIMIT ?) ORDER BY seq");
        for (row.bind(remembered_keys); row.next();)
            add({row.text(0), row.text(1)}, {row.integer(2), row.integer(3)});
    }

    void add(const Key& key, Receipt receipt) {
        const auto [entry, is_new] = by_key_.insert_or_assign(key, receipt);
        if (is_new) oldest_first_.push_back(entry);
        if (oldest_first_.size() <= remembered_keys) return;
        by_key_.erase(oldest_first_.front());
        oldest_first_.pop_front();
    }

    [[nodiscard]] std::optional<Receipt> find(const Key& key) const {
        const auto found = by_key_.find(key);
        return found == by_key_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::map<Key, Receipt> by_key_;
    std::deque<std::map<Key, Receipt>::iterator> oldest_first_;
};

// A new world is built before its file is made, so that bad rules leave nothing behind.
std::optional<sim::World> build_if_absent(const std::string& path, const protocol::Origin& origin) {
    if (file_size(path) > 0) return std::nullopt;
    return protocol::build_world(origin);
}

// Pruning alone would leave a file that was too large at its old size.
void bring_within(WritableFile& file, const HistoryLimits& limits) {
    Database& database = file.database();
    if (!limits.most_mib || database.size() + usual_wal_bytes <= *limits.most_mib << 20) return;
    log_info(database.path() + " is too large for --max-world-mib, so it is being pruned and rewritten");
    try {
        for (Pruner pruner(database, limits); pruner.step();) file.wal().fold_if_due();
        file.shrink();
    } catch (const DatabaseError& error) {
        log_warning(std::string("cannot shrink ") + error.what());
    }
}

// Returns whether the world was resumed.
bool open_world(WritableFile& file, const protocol::Origin& origin, std::optional<sim::World> built,
                sim::World& world, std::optional<std::int64_t> unthinned_days, const HistoryLimits& limits) {
    const bool resumes = !file.is_empty();
    if (resumes) {
        world = resume_world_in(file, origin);
        // A loaded list may be full, and the next launch would move every ship while the tick waited.
        world.state.ships.reserve(2 * world.state.ships.size());
        bring_within(file, limits);
    } else {
        world = built ? std::move(*built) : protocol::build_world(origin);
        create_world_in(file.database(), world, origin.scenario);
        file.begin_writing();
    }
    if (unthinned_days) keep_series_to(file.database(), (world.now() / sim::ticks_per_day) + *unthinned_days);
    return resumes;
}

}  // namespace

struct Store::Recorder {
    Recorder(const std::string& path, const protocol::Origin& origin, std::optional<sim::World> built,
             sim::World& world, std::optional<std::int64_t> unthinned_days, const HistoryLimits& limits,
             Rounds rounds)
        : file(path),
          resumed(open_world(file, origin, std::move(built), world, unthinned_days, limits)),
          world_id(read_birth(file.database()).id),
          head(read_head(file.database())),
          receipts(file.database()),
          host_records(read_host_records(file.database())),
          redactions(read_redactions(file.database())),
          writer(file, limits, rounds) {}

    Delivery advance(sim::World& world) {
        head.tick = world.now();
        head.event_seq += std::ssize(world.events);
        return {head, &world.events, ended_visitations(world)};
    }

    std::future<CheckpointRow> begin_checkpoint(const sim::World& world) {
        auto snapshot = std::make_shared<Snapshot>(world.state, Snapshot::Purpose::checkpoint);
        if (snapshot->has_child()) child = snapshot;
        forked_at = std::chrono::steady_clock::now();
        return std::async(std::launch::async, [snapshot = std::move(snapshot), at = head,
                                               folder = folder_of(file.database().file_name())]() mutable {
            const std::shared_ptr<Snapshot> spent = std::move(snapshot);
            return CheckpointRow{at, std::move(*spent).read(folder)};
        });
    }

    // An upgrade counts on this one, so it is not left to a child process, which might be killed.
    void write_last_checkpoint(sim::World& world) {
        Delivery delivery = advance(world);
        if (head == writer.checkpointed()) return;
        delivery.checkpoint = std::async(std::launch::deferred, make_checkpoint, std::cref(file.database()),
                                         std::cref(world.state), head);
        writer.deliver(std::move(delivery));
        writer.finish();
    }

    void begin_rescue(const sim::World& world) {
        rescued_to = std::async(std::launch::async, [this, copy = world]() mutable {
            return store::rescue(file, writer.unwritten(), std::move(copy));
        });
    }

    WritableFile file;
    bool resumed;
    std::string world_id;
    Position head;
    Receipts receipts;
    std::vector<HostRecord> host_records;
    protocol::Redactions redactions;
    Writer writer;
    std::weak_ptr<Snapshot> child;  // the newest that has one, until it is read
    std::chrono::steady_clock::time_point forked_at;
    std::future<std::optional<std::string>> rescued_to;
};

Store::Store(const std::string& path, const protocol::Origin& origin, sim::World& world, OnCommit on_commit,
             std::optional<std::int64_t> unthinned_days, const HistoryLimits& limits, Rounds rounds)
    : recorder_(std::make_unique<Recorder>(path, origin, build_if_absent(path, origin), world, unthinned_days,
                                           limits, rounds)) {
    // These ticks were durable though their history was put off, and the same history is made again.
    const sim::Tick reach = reach_in(host_records(), world_id());
    if (world.now() < reach) {
        while (world.now() < reach) {
            sim::step(world);
            record(world);
        }
        write_round();
    }
    recorder_->writer.start(std::move(on_commit));
}

Store::~Store() = default;

void Store::record(sim::World& world) {
    Delivery delivery = recorder_->advance(world);
    if (world.now() % sim::ticks_per_day == 0) {
        // Both read the whole sea while the tick waits, so a vast one's are taken side by side.
        auto day = std::async(is_vast(world) ? std::launch::async : std::launch::deferred, sample_day,
                              std::cref(world));
        delivery.survey = protocol::annals::survey_of(world.state, delivery.head.event_seq);
        delivery.day = day.get();
        if (world.now() % checkpoint_period(world) == 0) {
            delivery.checkpoint = recorder_->begin_checkpoint(world);
            delivery.shares_pages = is_vast(world) && !recorder_->child.expired();
        }
    }
    recorder_->writer.deliver(std::move(delivery));
}

Receipt Store::journal(sim::World& world, JournalEntry entry) {
    const Receipt receipt{++recorder_->head.intent_seq, world.now()};
    if (!entry.key.empty()) recorder_->receipts.add({entry.actor, entry.key}, receipt);
    Delivery delivery = recorder_->advance(world);
    delivery.intent = {receipt, std::move(entry)};
    // The host's patch may change rulers and realms, and say nothing of which.
    if (std::ranges::count(world.events, sim::EventKind::sea_stirred, &sim::Event::kind) > 0)
        delivery.survey = protocol::annals::survey_of(world.state, delivery.head.event_seq);
    recorder_->writer.deliver(std::move(delivery));
    return receipt;
}

std::optional<Receipt> Store::find_receipt(const std::string& actor, const std::string& key) const {
    return recorder_->receipts.find({actor, key});
}

void Store::rescue(const sim::World& world) {
    if (!recorder_->rescued_to.valid()) recorder_->begin_rescue(world);
}

bool Store::asks_to_wait(double speed) {
    if (speed < racing_speed) return false;
    const bool awaits_child =
        !recorder_->child.expired() &&
        std::chrono::steady_clock::now() <= recorder_->forked_at + longest_wait_for_child;
    if (!awaits_child && !recorder_->writer.is_long_catching_up()) return false;
    recorder_->writer.note_wait();
    return true;
}

void Store::write_round() {
    recorder_->writer.write_round();
}

void Store::close(sim::World& world) {
    if (!file_is_lost()) recorder_->writer.finish();
    if (!file_is_lost()) recorder_->write_last_checkpoint(world);
    if (!file_is_lost()) return;

    std::optional<std::string> path =
        recorder_->rescued_to.valid() ? recorder_->rescued_to.get() : std::nullopt;
    if (!path || !file_id(*path)) {
        recorder_->begin_rescue(world);
        path = recorder_->rescued_to.get();
    }
    throw std::runtime_error(
        recorder_->file.database().path() + " " + describe(recorder_->file.mishap()) +
        (path ? ". The world was rescued to " + *path : ", and the world could not be rescued"));
}

void Store::keep(HostChange change) {
    recorder_->writer.deliver(std::move(change));
}

const std::vector<HostRecord>& Store::host_records() const {
    return recorder_->host_records;
}

const protocol::Redactions& Store::redactions() const {
    return recorder_->redactions;
}

bool Store::file_is_lost() const {
    return recorder_->writer.file_is_lost();
}

bool Store::must_hold() const {
    return recorder_->writer.must_hold();
}

StoreStatus Store::status() const {
    return recorder_->writer.status();
}

const std::string& Store::world_id() const {
    return recorder_->world_id;
}

bool Store::resumed() const {
    return recorder_->resumed;
}

}  // namespace spindrift::store
