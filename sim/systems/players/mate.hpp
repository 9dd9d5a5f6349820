#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// What the mate does at a quay while her captain is away. At sea the ladders of her flag sail her.
void mind_ship(const Deck& deck);

}  // namespace spindrift::sim
