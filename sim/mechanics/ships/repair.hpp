// Damage and mending, the same for every flag.
#pragma once

#include "sim/mechanics/ships/orders.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

void damage(World& world, Ship& ship, double hull, double rig);

// From her own stores and hold, to a state that is seaworthy and never whole.
void jury_rig(World& world, Ship& ship, double elapsed_days);
// From the port's stock. Only a pirate's haven or a lawful ship's home restores soundness.
void refit(World& world, Ship& ship, Port& port, double elapsed_days);

bool can_jury_rig(const Rules& rules, const Ship& ship);
// The rung that every ladder shares: a crippled ship with timber aboard and no dock near lies still to mend.
Verdict heave_to(const World& world, const Ship& ship, PortId nearest_dock);

}  // namespace spindrift::sim
