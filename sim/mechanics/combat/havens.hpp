#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// One of a fallen port's own ships turns pirate, and is based there.
void join_haven(World& world, Ship& ship, Port& haven);
// She has come home to find the black flag flying, and either joins it or looks for another port.
void find_home_fallen(World& world, Ship& ship);
// A pirate at a lawful quay gives up her loot and her flag. Her hull joins the fleet there, if it has room.
void grant_pardon(World& world, Ship& pirate, Port& port);
// The law returns: by a besieger's guns, or with none because the lord has taken terms.
void redeem(World& world, Port& haven, const Ship* besieger);

// A pirate lands her loot, the lord takes his cut, and the haven becomes her base.
void fence_loot(World& world, Ship& pirate, Port& haven);
// A besieger wears down a port's defences, and retakes a haven if they break.
void assault(World& world, Port& port, const Ship& besieger, double elapsed_days);

}  // namespace spindrift::sim
