#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// A pirate lands her loot, the lord takes his cut, and the haven becomes her base.
void fence_loot(World& world, Ship& pirate, Port& haven);
// A besieger wears down a port's defences, and retakes a haven if they break.
void assault(World& world, Port& port, const Ship& besieger, double elapsed_days);

}  // namespace spindrift::sim
