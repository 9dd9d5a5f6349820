#include "server/store/thrift.hpp"

#include <algorithm>
#include <cmath>

#include "server/store/thinning.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {
namespace {

// The states that are kept are on the days that thinning would spare first, and no further apart than the sea
// has shown that it can replay in this time. It races if that allows any to be left out: at 150 times.
constexpr double longest_replay_seconds = 8;
constexpr sim::Tick state_spacing = checkpoint_retention.old_spacing * sim::ticks_per_day;
// The tick cannot be committed while the history is, so a longer wait would lengthen what a crash can cost.
constexpr int most_rounds_put_off = (2 * rounds_per_second) - 1;
constexpr double most_seconds_of_credit = 5;
// A page that does not fit is written to the log each time that it is changed.
constexpr int racing_cache_kib = 16 * 1024;

// Its key is the world's id, since a branch is given its parent's records.
constexpr std::string_view reach_kind = "reach";

}  // namespace

// A limit of size leaves room for the writes of one round only.
Thrift::Thrift(Database& database, const HistoryLimits& limits, sim::Tick now)
    : database_(database), tick_(now), state_tick_(now) {
    if (!limits.log_bytes_per_second || limits.most_mib) return;
    bytes_per_second_ = static_cast<double>(*limits.log_bytes_per_second);
    credit_bytes_ = most_seconds_of_credit * *bytes_per_second_;
    database.take_bytes_written();
}

void Thrift::begin_round(sim::Tick now, double seconds) {
    if (!bytes_per_second_) return;
    // Substeps come in bursts, so a round that an intent cut short says little of the speed.
    replayable_ticks_ = std::llround(static_cast<double>(now - std::exchange(tick_, now)) *
                                     longest_replay_seconds / std::max(seconds, round_seconds));
    const double most = most_seconds_of_credit * *bytes_per_second_;
    const auto written = static_cast<double>(database_.take_bytes_written());
    credit_bytes_ = std::clamp(credit_bytes_ + (seconds * *bytes_per_second_) - written, -most, most);
}

bool Thrift::is_racing() const {
    return replayable_ticks_ >= state_spacing;
}

bool Thrift::may_put_off(const Batch& batch) const {
    return is_needed() && rounds_put_off_ < most_rounds_put_off && batch.intents.empty() &&
           batch.records.empty() && batch.audit.empty();
}

void Thrift::put_off(const Batch& batch) {
    Transaction transaction(database_);
    write_host_records(
        database_, {{std::string(reach_kind), read_birth(database_).id, std::to_string(batch.head.tick)}});
    transaction.commit();
    ++rounds_put_off_;
}

// Credit builds up while the history is put off, and is meant for that. A stop counts on the newest state.
void Thrift::prepare(Batch& batch) {
    if (has_large_cache_ != is_racing())
        set_cache(database_, is_racing() ? racing_cache_kib : usual_cache_kib);
    has_large_cache_ = is_racing();
    spared_ = is_needed() || (is_racing() && has_put_off());
    for (auto& [at, checkpoint] : batch.checkpoints) {
        // A commit that failed is prepared again.
        if (at.tick <= state_tick_ || checkpoint.bytes.empty()) continue;
        const bool is_due =
            at.tick % state_spacing == 0 && at.tick + state_spacing - state_tick_ > replayable_ticks_;
        if (!spared_ || is_due || at == batch.head) {
            state_tick_ = at.tick;
        } else {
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
