#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The one mover. Each helm is put over in its turn, for wind, land and other ships, and then every hull runs
// on.
void steer_ships(World& world);
void move_ships(World& world);

}  // namespace spindrift::sim
