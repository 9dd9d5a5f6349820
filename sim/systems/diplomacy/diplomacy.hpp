#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Opinions cool toward where they began, and now and then a close friend is betrayed. They warm at the quay.
void conduct_diplomacy(World& world);

}  // namespace spindrift::sim
