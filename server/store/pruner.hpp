// Keeps a live world's history within its limits, in transactions small enough to go between commits. The
// file does not shrink: the pages that are freed are used again.
#pragma once

#include "server/store/history.hpp"
#include "server/store/limits.hpp"

namespace spindrift::store {

// Says in the head that events before this tick may be gone. Call within a transaction.
void mark_pruned(Database& database, sim::Tick tick);

class Pruner {
public:
    Pruner(Database& database, const HistoryLimits& limits) : database_(database), limits_(limits) {}

    // False once there is nothing more to do for now.
    bool step();
    // Whether the world is too large for its limit, with nothing left that may be pruned.
    [[nodiscard]] bool cannot_fit() const { return cannot_fit_; }

private:
    // How far it has got, which goes back with a transaction that fails.
    struct Sweep {
        sim::Tick annals_horizon = 0;
        std::int64_t seq = 0;
        std::int64_t deleted_since_merging = 0;
        bool merging = false;
    };

    [[nodiscard]] bool is_too_large();
    bool make_room(sim::Tick now);
    void cut_at(sim::Tick horizon);
    bool sweep_once();
    bool sweep_events();
    bool sweep_journal();
    bool sweep_far_past();
    bool merge_words();

    Database& database_;
    HistoryLimits limits_;
    sim::Tick horizon_ = 0;      // before it go the lesser events, the journal and the checkpoints
    sim::Tick far_horizon_ = 0;  // and before this, everything
    Sweep sweep_;
    bool sweeping_ = false;
    bool cannot_fit_ = false;
};

}  // namespace spindrift::store
