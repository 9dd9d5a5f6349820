#include "server/store/pruner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/store/annal_rows.hpp"
#include "server/store/checksums.hpp"
#include "server/store/entries.hpp"
#include "server/store/thinning.hpp"
#include "server/store/wal.hpp"

namespace spindrift::store {
namespace {

constexpr int rows_at_once = 500;
constexpr int pages_merged_at_once = 100;
// Under a limit of size, weighty events, the annals and the series reach this many times as far back as the
// rest.
constexpr sim::Tick far_reach = 20;

std::int64_t run_counting(Database& database, Statement& statement) {
    statement.run();
    return database.integer("SELECT changes()");
}

// Those that a history could be made to begin with, oldest first.
std::vector<CheckpointRecord> possible_firsts(Database& database) {
    std::vector<CheckpointRecord> records = read_checkpoints(database);
    std::erase_if(records, [](const CheckpointRecord& record) { return !record.has_state; });
    records.resize(records.size() - std::min(records.size(), newest_checkpoints_kept - 1));
    return records;
}

}  // namespace

void mark_pruned(Database& database, sim::Tick tick) {
    database.prepare("UPDATE head SET pruned_tick = max(pruned_tick, ?)").bind(tick).run();
    seal(database, Table::head);
}

bool Pruner::step() {
    if (!limits_.keep_days && !limits_.most_mib) return false;
    if (sweeping_) {
        sweeping_ = sweep_once();
        return true;
    }
    const sim::Tick now = read_head(database_).tick;
    const sim::Tick aged =
        ((now / sim::ticks_per_day) - limits_.keep_days.value_or(now)) * sim::ticks_per_day;
    if (limits_.keep_days && aged > horizon_) {
        cut_at(aged);
        return true;
    }
    cannot_fit_ = limits_.most_mib && is_too_large() && !make_room(now);
    return sweeping_;
}

// Room is left for the log, and for what may come before the next look.
bool Pruner::is_too_large() {
    const std::int64_t limit = *limits_.most_mib << 20;
    const std::int64_t checkpoint =
        database_.integer("SELECT length(state) FROM checkpoints ORDER BY id DESC LIMIT 1");
    const std::int64_t pages =
        database_.integer("PRAGMA page_count") - database_.integer("PRAGMA freelist_count");
    return pages * database_.integer("PRAGMA page_size") >
           limit - (limit / 10) - usual_wal_bytes - (4 * checkpoint);
}

bool Pruner::make_room(sim::Tick now) {
    const std::vector<CheckpointRecord> firsts = possible_firsts(database_);
    if (firsts.size() >= 2) {
        cut_at(std::max(horizon_, firsts[1].at.tick));
        far_horizon_ = std::max(far_horizon_, now - (far_reach * (now - horizon_)));
        return true;
    }
    if (firsts.empty() || far_horizon_ >= firsts[0].at.tick) return false;
    cut_at(std::max(horizon_, firsts[0].at.tick));
    far_horizon_ += (firsts[0].at.tick - far_horizon_ + 1) / 2;
    return true;
}

void Pruner::cut_at(sim::Tick horizon) {
    std::vector<CheckpointRecord> firsts = possible_firsts(database_);
    std::erase_if(firsts, [&](const CheckpointRecord& record) { return record.at.tick > horizon; });
    Transaction transaction(database_);
    mark_pruned(database_, horizon);
    if (!firsts.empty()) {
        const CheckpointRecord& first = firsts.back();
        database_.prepare("DELETE FROM checkpoints WHERE id < ?").bind(first.id).run();
        database_.prepare("DELETE FROM checkpoint_checksums WHERE checkpoint < ?").bind(first.id).run();
        database_
            .prepare(
                "DELETE FROM rule_changes WHERE intent_seq < "
                "(SELECT max(intent_seq) FROM rule_changes WHERE intent_seq <= ?)")
            .bind(first.at.intent_seq)
            .run();
    }
    transaction.commit();
    horizon_ = horizon;
    sweeping_ = true;
}

bool Pruner::sweep_once() {
    const Sweep before = sweep_;
    try {
        Transaction transaction(database_);
        const bool has_more = sweep_events() || sweep_journal() || sweep_far_past() || merge_words();
        transaction.commit();
        return has_more;
    } catch (const DatabaseError&) {
        sweep_ = before;
        throw;
    }
}

// It goes on from where it was, since the weighty events that it leaves would be ever more to pass over.
bool Pruner::sweep_events() {
    const std::int64_t last = database_.integer(fmt::format(
        "SELECT max(seq) FROM (SELECT seq, tick FROM events WHERE seq > {} ORDER BY seq LIMIT {}) "
        "WHERE tick < {}",
        sweep_.seq, rows_at_once, horizon_));
    if (last == 0) return false;
    Statement drop = database_.prepare("DELETE FROM events WHERE seq > ? AND seq <= ? AND importance < ?");
    sweep_.deleted_since_merging += run_counting(database_, drop.bind(sweep_.seq, last, great_importance));
    sweep_.seq = last;
    return true;
}

bool Pruner::sweep_journal() {
    Statement drop = database_.prepare(
        "DELETE FROM intents WHERE seq IN (SELECT seq FROM intents WHERE seq <= "
        "(SELECT intent_seq FROM checkpoints ORDER BY id LIMIT 1) ORDER BY seq LIMIT ?)");
    return run_counting(database_, drop.bind(rows_at_once)) > 0;
}

bool Pruner::sweep_far_past() {
    if (far_horizon_ <= 0) return false;
    // First, or the events that they cite would be spared.
    if (std::exchange(sweep_.annals_horizon, far_horizon_) < far_horizon_) {
        forget_annals_before(database_, far_horizon_);
        return true;
    }
    Statement drop =
        database_.prepare("DELETE FROM events WHERE seq IN (SELECT seq FROM events WHERE tick < ? LIMIT ?)");
    const std::int64_t deleted = run_counting(database_, drop.bind(far_horizon_, rows_at_once));
    sweep_.deleted_since_merging += deleted;
    if (deleted > 0) return true;
    if (Statement oldest = database_.prepare("SELECT day FROM sea_days WHERE day < ? ORDER BY day LIMIT 1");
        oldest.bind(far_horizon_ / sim::ticks_per_day).next()) {
        const std::int64_t day = oldest.integer(0);
        oldest.run();
        drop_samples(database_, day);
        return true;
    }
    database_.prepare("DELETE FROM visitations WHERE json_valid(heading) AND heading ->> 'ends_tick' < ?")
        .bind(far_horizon_)
        .run();
    return false;
}

// The search index grows with each deletion, until its parts are merged. That waits for a quarter of it to be
// dead. A negative figure begins a merge of them all, and a positive one goes on with it:
// https://sqlite.org/fts5.html#the_merge_command
bool Pruner::merge_words() {
    const std::int64_t kept = read_head(database_).event_seq - sweep_.seq;
    if (!sweep_.merging && sweep_.deleted_since_merging <= kept / 4) return false;
    const std::int64_t before = database_.integer("SELECT total_changes()");
    database_.execute(fmt::format("INSERT INTO event_words (event_words, rank) VALUES ('merge', {})",
                                  sweep_.merging ? pages_merged_at_once : -pages_merged_at_once));
    sweep_.deleted_since_merging = 0;
    sweep_.merging = database_.integer("SELECT total_changes()") - before >= 2;
    return sweep_.merging;
}

}  // namespace spindrift::store
