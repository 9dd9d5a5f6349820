#include "server/store/thrift.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "server/store/thinning.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {
namespace {

// The states that are kept are on the days that thinning would spare first, and no further apart than the sea
// has shown that it can replay in this time. It races if that allows any to be left out.
constexpr double longest_replay_seconds = 8;
constexpr sim::Tick state_spacing = checkpoint_retention.old_spacing * sim::ticks_per_day;
static_assert(racing_speed * longest_replay_seconds * sim::ticks_per_second == state_spacing);
// No intent can be acknowledged while the history is committed, so a longer wait would delay those. A slower
// sea writes less, and waits much less, since it may be a large one, and what waits takes memory.
constexpr double longest_wait_seconds = 6;
constexpr double speed_of_longest_wait = 1000;
// Most of what will be copied has been by then.
constexpr double longest_wait_for_pages_seconds = 2;
constexpr double most_seconds_of_credit = 10;

// Its key is the world's id, since a branch is given its parent's records.
constexpr std::string_view reach_kind = "reach";

// A page that does not fit is written to the log each time that it is changed. So there is room for the
// batch's events and the indexes that they keep going back to, or for a small state, which is written over
// zeros.
int racing_cache_kib(const Batch& batch) {
    constexpr std::int64_t bytes_per_event = 450;
    constexpr std::int64_t index_bytes_per_event = 48;
    // Only the ends of the indexes are written to, so an old world needs no more than this.
    constexpr std::int64_t most_index_bytes = 4'000'000;
    constexpr std::int64_t most_kib = std::int64_t{16} * 1024;
    std::int64_t bytes = (std::ssize(batch.entries) * bytes_per_event) +
                         std::min(batch.head.event_seq * index_bytes_per_event, most_index_bytes);
    for (const CheckpointRow& row : batch.checkpoints)
        bytes = std::max(bytes, static_cast<std::int64_t>(row.checkpoint.bytes.in_memory()));
    return static_cast<int>(std::min(most_kib, usual_cache_kib + (bytes / 1024)));
}

}  // namespace

// A limit of size leaves room for the writes of one round only.
Thrift::Thrift(Database& database, const HistoryLimits& limits, sim::Tick now)
    : database_(database), tick_(now), state_tick_(now) {
    if (!limits.log_bytes_per_second || limits.most_mib) return;
    bytes_per_second_ = static_cast<double>(*limits.log_bytes_per_second);
    credit_bytes_ = most_seconds_of_credit * *bytes_per_second_;
    database.take_bytes_written();
}

void Thrift::begin_round(sim::Tick now, double seconds, bool has_waited) {
    if (!bytes_per_second_) return;
    // Substeps come in bursts, so a round that an intent cut short says little of the speed.
    const sim::Tick replayable = std::llround(static_cast<double>(now - std::exchange(tick_, now)) *
                                              longest_replay_seconds / std::max(seconds, round_seconds));
    replayable_ticks_ = has_waited ? std::max(replayable, replayable_ticks_) : replayable;
    const double most = most_seconds_of_credit * *bytes_per_second_;
    const auto written = static_cast<double>(database_.take_bytes_written());
    credit_bytes_ = std::clamp(credit_bytes_ + (seconds * *bytes_per_second_) - written, -most, most);
}

bool Thrift::is_racing() const {
    return replayable_ticks_ >= state_spacing;
}

bool Thrift::may_put_off(const Batch& batch, bool pages_are_shared) const {
    if (!bytes_per_second_ || !batch.intents.empty() || !batch.records.empty() || !batch.audit.empty())
        return false;
    const auto has_waited_under = [&](double seconds) {
        return rounds_put_off_ + 1 < std::lround(seconds * rounds_per_second);
    };
    if (pages_are_shared && has_waited_under(longest_wait_for_pages_seconds)) return true;
    const double speed =
        static_cast<double>(replayable_ticks_) / longest_replay_seconds / sim::ticks_per_second;
    const double share = std::min(1.0, speed / speed_of_longest_wait);
    return is_needed() && has_waited_under(longest_wait_seconds * share * std::max(share, 0.5));
}

void Thrift::put_off(Batch& batch) {
    // The newest is left, so that a race that ends here is quick to resume.
    if (!batch.checkpoints.empty()) choose_states(batch, batch.checkpoints.size() - 1, is_needed());
    Transaction transaction(database_);
    write_host_records(
        database_, {{std::string(reach_kind), read_birth(database_).id, std::to_string(batch.head.tick)}});
    transaction.commit();
    ++rounds_put_off_;
}

// Credit builds up while the history is put off, and is meant for that.
void Thrift::prepare(Batch& batch) {
    if (has_large_cache_ || is_racing())
        set_cache(database_, is_racing() ? racing_cache_kib(batch) : usual_cache_kib);
    has_large_cache_ = is_racing();
    spared_ = is_needed() || (is_racing() && has_put_off());
    choose_states(batch, batch.checkpoints.size(), spared_);
}

void Thrift::choose_states(Batch& batch, std::size_t count, bool is_sparing) {
    for (auto& [at, checkpoint] : std::span(batch.checkpoints).first(count)) {
        // An earlier round may have chosen.
        if (at.tick <= state_tick_ || checkpoint.bytes.empty()) continue;
        const bool is_due =
            at.tick % state_spacing == 0 && at.tick + state_spacing - state_tick_ > replayable_ticks_;
        if (!is_sparing || is_due) {
            state_tick_ = at.tick;
        } else if (at != batch.head) {  // a stop counts on the newest state
            checkpoint.bytes = {};
        }
    }
}

sim::Tick reach_in(const std::vector<HostRecord>& records, const std::string& world_id) {
    for (const auto& [kind, key, value] : records) {
        if (kind == reach_kind && key == world_id) return std::stoll(*value);
    }
    return 0;
}

}  // namespace spindrift::store
