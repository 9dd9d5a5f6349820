#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Crews eat, cheer up or sour, and rise; captains are tempted, and grow old.
void tend_crews(World& world);

}  // namespace spindrift::sim
