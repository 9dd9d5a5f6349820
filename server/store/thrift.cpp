#include "server/store/thrift.hpp"

#include <algorithm>

#include "server/store/thinning.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {
namespace {

// 150 times. The days between two checkpoints that are kept then replay in eight seconds at most.
constexpr sim::Tick racing_ticks_per_round = 3000 / rounds_per_second;
constexpr int most_rounds_put_off = (2 * rounds_per_second) - 1;
constexpr std::int64_t most_rounds_of_credit = 5 * rounds_per_second;
// A page that does not fit is written to the log each time that it is changed.
constexpr int racing_cache_kib = 16 * 1024;

// Its key is the world's id, since a branch is given its parent's records.
constexpr std::string_view reach_kind = "reach";

}  // namespace

// A limit of size leaves room for the writes of one round only.
Thrift::Thrift(Database& database, const HistoryLimits& limits, sim::Tick now)
    : database_(database), tick_(now) {
    if (!limits.log_bytes_per_second || limits.most_mib) return;
    allowance_bytes_ = *limits.log_bytes_per_second / rounds_per_second;
    credit_bytes_ = most_rounds_of_credit * *allowance_bytes_;
    database.take_bytes_written();
}

void Thrift::begin_round(sim::Tick now) {
    if (!allowance_bytes_) return;
    is_racing_ = now - std::exchange(tick_, now) >= racing_ticks_per_round;
    const std::int64_t most = most_rounds_of_credit * *allowance_bytes_;
    credit_bytes_ =
        std::clamp(credit_bytes_ + *allowance_bytes_ - database_.take_bytes_written(), -most, most);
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

// Those that lose their states would have been thinned out within a minute. A stop counts on the newest.
void Thrift::prepare(Batch& batch) {
    if (has_large_cache_ != is_racing_) set_cache(database_, is_racing_ ? racing_cache_kib : usual_cache_kib);
    has_large_cache_ = is_racing_;
    if (!is_needed()) return;
    for (auto& [at, checkpoint] : batch.checkpoints) {
        if (at.tick % (checkpoint_retention.old_spacing * sim::ticks_per_day) != 0 && at != batch.head)
            checkpoint.bytes = {};
    }
}

sim::Tick reach_in(const std::vector<HostRecord>& records, const std::string& world_id) {
    for (const auto& [kind, key, value] : records) {
        if (kind == reach_kind && key == world_id) return std::stoll(*value);
    }
    return 0;
}

}  // namespace spindrift::store
