// Recounts what the systems keep up as they go. A debug build does so as it steps.
#pragma once

#include <string>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Each says the first thing that it finds wrong, or nothing. Call them between substeps.

// Whether all the gold, goods and people that exist are those that the ledger has booked.
std::string audit_ledger(const State& state);
// That, and whether `Derived` is as it would be if rebuilt. It costs as much as loading the world.
std::string audit(const World& world);

}  // namespace spindrift::sim
