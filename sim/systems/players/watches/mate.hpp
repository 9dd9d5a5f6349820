#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// What the mate does at a quay while her captain is away. At sea the ladders of her flag sail her.
void mind_ship(const Deck& deck);
// For a player who has lost hers. The mate starts again, if she is away, where she has most in the bank.
void find_new_ship(World& world, Player& player);

}  // namespace spindrift::sim
