#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

void command_pirates(World& world);
// Ports commission privateers, who hunt, patrol and besiege.
void command_privateers(World& world);
// Ships within range exchange fire, and the beaten sink or strike.
void fire_broadsides(World& world);
void fire_shore_guns(World& world);

}  // namespace spindrift::sim
