#include "tests/store/witness.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/chronicle/dealings.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/types.hpp"
#include "server/store/thinning.hpp"

namespace spindrift::store {
namespace {

constexpr std::string_view events_from =
    "SELECT seq, tick, importance, kind, text FROM events WHERE tick >= ?";
constexpr std::string_view days_from = "SELECT day, gold FROM sea_days WHERE day >= ?";

std::string digest_of(const sim::World& world) {
    return protocol::digest(protocol::value_of(world.state));
}

}  // namespace

void insist(bool holds, const std::string& otherwise) {
    if (!holds) throw Broken(otherwise);
}

void Witness::saw(const sim::World& world, std::int64_t intent_seq) {
    digests_[{world.now(), intent_seq}] = digest_of(world);
}

void Witness::sent(Receipt receipt, const JournalEntry& entry) {
    const bool is_new = intents_.emplace(receipt.seq, Intent{receipt.tick, entry.key, entry.intent}).second;
    insist(is_new, fmt::format("two intents have the number {}", receipt.seq));
}

void Witness::let_prune(const HistoryLimits& limits, sim::Tick now) {
    if (limits.most_mib) all_may_go_before_ = std::max(all_may_go_before_, now);
    lesser_may_go_before_ = std::max({lesser_may_go_before_, all_may_go_before_,
                                      limits.keep_days ? now - (*limits.keep_days * sim::ticks_per_day) : 0});
}

void Witness::acknowledged(const Commit& commit) {
    reached_ = {commit.tick, commit.intent_seq};
    for (const protocol::Entry& entry : commit.entries)
        served(entry.seq, {entry.tick, entry.importance, entry.kind, entry.text});
}

void Witness::acknowledged(const HostRecord& record) {
    record_keys_.push_back(record.key);
}

// The dealings of one call at a port are folded into the last of them.
void Witness::served(std::int64_t seq, const Event& event) {
    if (protocol::is_dealing(event.kind)) return;
    const Event& known = events_.emplace(seq, event).first->second;
    if (known != event)
        throw Broken(fmt::format("event {} was '{}', and is '{}'", seq, known.text, event.text));
}

void Witness::read(Database& database, sim::Tick from) {
    Statement row = database.prepare(events_from);
    for (row.bind(from); row.next();)
        served(row.integer(0), {row.integer(1), row.integer(2), row.text(3), row.text(4)});
    row = database.prepare(days_from);
    for (row.bind(from / sim::ticks_per_day); row.next();) {
        insist(gold_by_day_.emplace(row.integer(0), row.real(1)).first->second == row.real(1),
               "a day's sample has changed");
    }
}

void Witness::check_resumed(const Store& store, const sim::World& world) {
    const Moment moment{world.now(), store.status().durable_intent_seq};
    insist(world_id_.empty() || world_id_ == store.world_id(), "the world was founded again");
    world_id_ = store.world_id();
    insist(moment.first >= reached_.first && moment.second >= reached_.second,
           fmt::format("it had reached tick {} and intent {}, but resumed at {} and {}", reached_.first,
                       reached_.second, moment.first, moment.second));
    if (digests_.empty()) saw(world, moment.second);
    insist(digests_[moment] == digest_of(world),
           fmt::format("the world was never as it resumed, at tick {} and intent {}", moment.first,
                       moment.second));
    reached_ = moment;
    digests_.erase(digests_.upper_bound(moment), digests_.end());
    for (const auto& [seq, intent] : intents_) {
        const auto receipt = store.find_receipt("admin", intent.key);
        if (seq > moment.second) {
            insist(!receipt, "an intent that was lost has a receipt");
        } else if (intent.tick > lesser_may_go_before_ || lesser_may_go_before_ <= 0) {
            insist(receipt && receipt->seq == seq && receipt->tick == intent.tick, "a receipt was lost");
        }
    }
    intents_.erase(intents_.upper_bound(moment.second), intents_.end());
    for (const std::string& key : record_keys_)
        insist(std::ranges::count(store.host_records(), key, &HostRecord::key) == 1,
               "a host's record was lost");
}

void Witness::check_file(Database& database) const {
    check_journal(database);
    check_chronicle(database);
    check_series(database);
}

void Witness::check_journal(Database& database) const {
    const CheckpointRecord first = read_checkpoints(database).front();
    insist(first.at.tick <= lesser_may_go_before_, "checkpoints were pruned too soon");
    Statement row = database.prepare("SELECT count(*) FROM intents WHERE (seq, tick, intent) = (?, ?, ?)");
    for (const auto& [seq, intent] : intents_) {
        if (seq <= first.at.intent_seq || seq > reached_.second) continue;
        insist(row.bind(seq, intent.tick, intent.text).next() && row.integer(0) == 1,
               fmt::format("intent {} was lost", seq));
        row.run();
    }
}

void Witness::check_chronicle(Database& database) const {
    Witness found;
    found.read(database, 0);
    for (const auto& [seq, event] : events_) {
        const auto kept = found.events_.find(seq);
        const sim::Tick may_go_before =
            event.importance < protocol::great_importance ? lesser_may_go_before_ : all_may_go_before_;
        if (kept == found.events_.end() ? event.tick >= may_go_before : kept->second != event)
            throw Broken(fmt::format("event {} was lost or changed: {}", seq, event.text));
    }
}

void Witness::check_series(Database& database) const {
    const std::int64_t today = read_head(database).tick / sim::ticks_per_day;
    Witness found;
    found.read(database, 0);
    for (const auto& [day, gold] : gold_by_day_) {
        const auto kept = found.gold_by_day_.find(day);
        const bool may_go =
            today - day >= sample_retention.recent_days || day * sim::ticks_per_day < all_may_go_before_;
        if (kept == found.gold_by_day_.end() ? !may_go : kept->second != gold)
            throw Broken(fmt::format("the sample of day {} was lost or changed", day));
    }
}

}  // namespace spindrift::store
