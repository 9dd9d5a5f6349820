// What the files of this folder ask of each other.
#pragma once

#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::sim {

// squadron_ladder.cpp. What the admiral does next, and what each of her ships does about it.
void order_squadron(World& world, const Squadron& squadron);
// Whether there is a port there to take, or to take back, as anyone off it can see.
bool needs_troops(const Squadron& squadron, const Ship& flagship, const Port& port);
bool is_off(const World& world, const Ship& ship, PortId port);

// landings.cpp. What a squadron off its objective sees there and does.
void work_station(World& world, Squadron& squadron);

// colonies.cpp. Her passengers go ashore. Returns how things then stand there.
Prospectus land_settlers(World& world, Ship& transport, Port& isle, bool proclaims);

// land_battle.cpp. Does nothing unless both sides have companies there.
void fight_a_round(World& world, Port& port);
// The fort's level, less what the siege train of those that `counts` can answer.
double effective_fort(const Rules& rules, const Port& port, bool invaders);

}  // namespace spindrift::sim
