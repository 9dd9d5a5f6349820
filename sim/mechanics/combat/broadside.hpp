// Fighting strength, the balance of force, and the exchange of fire.
#pragma once

#include "sim/mechanics/tactics/gun_laying.hpp"

namespace spindrift::sim {

double strength(const Rules& rules, const Ship& ship);

// Her side's strength over the other's, among the ships that she can see around her, counting `foe` in any
// case. Warships rally to their own side; a merchant has only her convoy.
double odds(const World& world, const Ship& ship, const Ship& foe);
// The odds that her captain wants before a fight: the bold and the skilled accept worse.
double odds_wanted(const Rules& rules, const Captain& captain);
// Whether a fight has gone so badly, in both hull and odds, that she runs if she can.
bool loses_nerve(const World& world, const Ship& ship, const Ship& foe);
// The hull below which her captain thinks of mending rather than fighting.
double flee_hull(const Rules& rules, const Captain& captain);

// How many ships, other than `except`, are chasing the quarry.
std::uint32_t strikers(const World& world, const Ship& quarry, const Ship& except);

// Each of the two fires if she is loaded and her guns bear, and either may be left with no hull. Returns
// whether a shot was fired.
bool exchange_fire(World& world, Ship& attacker, Ship& target);

}  // namespace spindrift::sim
