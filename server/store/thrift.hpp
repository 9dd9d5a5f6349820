// Spares the disk while a large sea races. A commit rewrites a page for nearly every port and ship that its
// events name, so ten rounds' worth cost little more in one commit than each would alone.
#pragma once

#include "server/store/batch.hpp"
#include "server/store/limits.hpp"

namespace spindrift::store {

class Thrift {
public:
    Thrift(Database& database, const HistoryLimits& limits, sim::Tick now);

    // Call once in each round, with the tick that the world has come to.
    void begin_round(sim::Tick now);

    // Whether the sea is racing, and has lately written more than it should.
    [[nodiscard]] bool is_needed() const { return is_racing_ && credit_bytes_ < 0; }
    // Whether to commit only how far the sea has come, and leave the rest for a later round.
    [[nodiscard]] bool may_put_off(const Batch& batch) const;
    [[nodiscard]] bool has_put_off() const { return rounds_put_off_ > 0; }

    // These two throw DatabaseError.
    void put_off(const Batch& batch);
    // Call before the whole batch is written. It may leave some of its checkpoints only their digests.
    void prepare(Batch& batch);
    void note_written() { rounds_put_off_ = 0; }

private:
    Database& database_;
    std::optional<std::int64_t> allowance_bytes_;  // for each round
    std::int64_t credit_bytes_ = 0;
    sim::Tick tick_;
    int rounds_put_off_ = 0;
    bool is_racing_ = false;
    bool has_large_cache_ = false;
};

// The tick to which the world had come, with no further intent, when its history was last put off.
sim::Tick reach_in(const std::vector<HostRecord>& records, const std::string& world_id);

}  // namespace spindrift::store
