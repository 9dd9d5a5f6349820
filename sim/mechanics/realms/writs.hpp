// What a port does with the orders that reach it.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

void take_statutes(World& world, Port& port, const Statutes& statutes);
// Gold that it has no use for goes to the crown's chest there.
void obey(World& world, Port& port, Writ& writ);
// Its soldiers, and so many more men, take up arms against the rebels who hold it.
void rally_loyalists(const World& world, Port& port, double hired_men);

}  // namespace spindrift::sim
