#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Declares a famine, with its cause, or lifts one.
void mind_famine(World& world, Port& port, double larder_days);

}  // namespace spindrift::sim
