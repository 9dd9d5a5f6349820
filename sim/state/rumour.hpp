#pragma once

#include "sim/core/fields.hpp"

namespace spindrift::sim {

// What a crew or a town has seen and heard of raiders lately. The tallies fade by the day and thin as they
// are passed on, all alike, so that one over another remains a fair guess at the trade in those waters.
struct Rumour {
    double raider_days = 0;  // for which one was in sight, or that she has spent as one
    double robberies = 0;
    double loot = 0;    // in gold
    double losses = 0;  // raiders sunk or taken
    SPINDRIFT_FIELDS(raider_days, robberies, loot, losses)
};

}  // namespace spindrift::sim
