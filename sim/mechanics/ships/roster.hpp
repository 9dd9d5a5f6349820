// Ships are born, change hands and are lost through these, which keep the counts true.
#pragma once

#include "sim/mechanics/accounts/events.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

// A named ship with a new captain, who joins the sea at the end of the substep. Until then the caller may
// fit her out through the result.
Launch& launch(World& world, Role role, HullClass hull_class, PortId home, PortId moored_at);
// A warship for the port's realm, with the guns that its dockyard casts for her. She finds her own way to the
// capital.
Ship& launch_warship(World& world, Port& yard, HullClass hull_class);

// She is gone at once, with all aboard; her slot is cleared at the end of the substep.
void lose_ship(World& world, Ship& ship, Facts how);
// At a quay, where all that she carries is put ashore first.
void pay_off(World& world, Ship& ship, Port& port);

void commit_roster(World& world);
void rebuild_roster(World& world);

// A player's ship has a home, but is no part of its fleet.
void set_owner(World& world, Ship& ship, PlayerId player);

// Her old home is not told, and goes on expecting her.
void change_flag(World& world, Ship& ship, Role role, PortId home);
// Under her own captain or a new master.
void raise_black_flag(World& world, Ship& ship, bool keeps_captain);

bool sea_has_room(const World& world);
// Whether she counts among her home's hulls.
inline bool is_ports_own(const Ship& ship) {
    return ship.role != Role::pirate && ship.role != Role::navy && !ship.player;
}

// The weather never takes a port's only ship.
bool is_last_hull(const World& world, const Ship& ship);

// The port's line for a ship in its voyage ledger, or null.
FleetEntry* find_entry(Port& port, ShipId ship);
// One of the port's merchants that lies idle there, or null.
Ship* idle_merchant(World& world, const Port& port);

}  // namespace spindrift::sim
