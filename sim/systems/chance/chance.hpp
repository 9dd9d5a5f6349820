#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Modifiers run out, and chance events befall ports.
void roll_chance_events(World& world);

}  // namespace spindrift::sim
