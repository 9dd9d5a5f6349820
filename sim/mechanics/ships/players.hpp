// Who the players are, and which ships are theirs.
#pragma once

#include <string_view>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Null if there is no such player, or she has been removed.
Player* find_player(World& world, PlayerId id);
const Player* find_player(const World& world, PlayerId id);

// Null too once her ship is sunk, or another captain has it.
Ship* commanded_ship(World& world, PlayerId id);
const Ship* commanded_ship(const World& world, PlayerId id);

// Makes a new player the captain of a ship, whether afloat or still to be launched.
Player& enlist(World& world, Ship& ship, std::string_view name);
void take_command(World& world, Player& player, Ship& ship);

// The ladders of her flag leave such a ship alone. They do sail her for the mate, but only at sea: at the
// quay her purse and cargo are her owner's, not a port's.
inline bool answers_to_player(const World& world, const Ship& ship) {
    return ship.player && (ship.by_hand || world.helm(ship).moored);
}

// The ship that her guns are laid on, if any.
inline ShipHandle quarry_of(const Ship& ship) {
    if (const auto* chasing = ship.doing<Chasing>()) return chasing->quarry;
    const auto* steering = ship.doing<Steering>();
    return steering != nullptr ? steering->quarry : ShipHandle{};
}

// Before one player robs another, the victim's backers take back what they put in and all that she owes.
// Otherwise a player could sign on under a second name and rob herself.
void reclaim_stake(World& world, Ship& victim);

double regard_of(const Player& player, PortId port);
void change_regard(Player& player, PortId port, double change);

}  // namespace spindrift::sim
