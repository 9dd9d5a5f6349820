// A beaten ship joins a player's fleet, if her standing orders say so.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// For any two ships.
bool player_wants_prize(const World& world, const Ship& victor, const Ship& beaten);
// A prize crew takes her to the nearest open port.
void keep_for_player(World& world, Ship& victor, Ship& prize);

// Puts a ship under a hired captain, who has no route yet.
HiredShip& hire_captain(World& world, Player& player, Ship& ship, const Title& title);
// The nearest that her book says is open to her, or none.
PortId nearest_open_port(const World& world, const Ship& ship);

}  // namespace spindrift::sim
