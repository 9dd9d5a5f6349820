// Spares the disk while a large sea races. A commit rewrites a page for nearly every port and ship that its
// events name, so many rounds' worth cost little more in one commit than each would alone.
#pragma once

#include "server/store/batch.hpp"
#include "server/store/limits.hpp"

namespace spindrift::store {

class Thrift {
public:
    Thrift(Database& database, const HistoryLimits& limits, sim::Tick now);

    // Call once in each round, with the tick that the world has come to and the time since the last. A sea
    // that has waited for the store is taken to be no slower than before.
    void begin_round(sim::Tick now, double seconds, bool has_waited = false);

    // Whether the sea is racing, and has lately written more than it should.
    [[nodiscard]] bool is_needed() const { return is_racing() && credit_bytes_ < 0; }
    // Whether to commit only how far the sea has come, and leave the rest for a later round.
    // That also spares the tick while a child shares a vast sea's pages: each that the tick copies costs it
    // twice as much if another thread is running.
    [[nodiscard]] bool may_put_off(const Batch& batch, bool pages_are_shared) const;
    [[nodiscard]] bool has_put_off() const { return rounds_put_off_ > 0; }
    // Whether the sea still races, and its last whole batch was spared.
    [[nodiscard]] bool is_sparing() const { return is_racing() && spared_; }

    // These two may leave some of the batch's checkpoints only their digests, and throw DatabaseError.
    void put_off(Batch& batch);
    // Call before the whole batch is written.
    void prepare(Batch& batch);
    void note_written() { rounds_put_off_ = 0; }

private:
    [[nodiscard]] bool is_racing() const;
    void choose_states(Batch& batch, std::size_t count, bool is_sparing);

    Database& database_;
    std::optional<double> bytes_per_second_;
    double credit_bytes_ = 0;
    sim::Tick tick_;
    sim::Tick state_tick_;            // of the newest checkpoint that kept its state
    sim::Tick replayable_ticks_ = 0;  // in a few seconds, at the speed of the last round
    int rounds_put_off_ = 0;
    bool has_large_cache_ = false;
    bool spared_ = false;
};

// The tick to which the world had come, with no further intent, when its history was last put off.
sim::Tick reach_in(const std::vector<HostRecord>& records, const std::string& world_id);

}  // namespace spindrift::store
