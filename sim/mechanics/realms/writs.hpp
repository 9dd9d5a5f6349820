// What a port does with the orders that reach it.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

void take_statutes(World& world, Port& port, const Statutes& statutes);
// Gold that it has no use for goes to the crown's chest there.
void obey(World& world, Port& port, Writ& writ);
// Loyal soldiers try to take the port back from its rebels.
void try_to_retake(World& world, Port& port, double odds);

}  // namespace spindrift::sim
