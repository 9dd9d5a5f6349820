#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Carries out each player's standing order, and does the mate's business at the quay.
void command_players(World& world);

}  // namespace spindrift::sim
