#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Idle merchants at home are given voyages, and ports short of hulls build their own.
void dispatch_ships(World& world);
// Merchants at sea and at foreign quays.
void command_merchants(World& world);

}  // namespace spindrift::sim
