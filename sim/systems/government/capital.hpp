#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Takes the first capital action that fits, if any, and leaves the reason in the port's policy.
void take_capital_action(World& world, Port& port, Magistrate& magistrate);

}  // namespace spindrift::sim
