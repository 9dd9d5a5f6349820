// A contract that a player has taken: nobody else can earn its reward, and the port remembers how it ended.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

void take_charter(const Deck& deck);
// Pays for goods just landed at her quay, if they are what it was promised.
void reward_delivery(const Deck& deck, Good good, double landed);
// What is left of the reward goes back to the port. Does nothing if she has no contract.
void give_up_charter(World& world, Player& player);

}  // namespace spindrift::sim
