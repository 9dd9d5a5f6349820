// A player's business with a port's bank, which is the one that keeps the townsfolk's savings.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// What the bank where she lies will do for her.
double most_to_withdraw(const Player& player, const Port& port);
double most_to_borrow(const World& world, const Player& player, const Port& port);

struct InsuranceQuote {
    double cover = 0;
    double premium = 0;
};
InsuranceQuote insurance_for(const World& world, const Title& title, const Port& port);

// Each is entered in the ship's log. She must be moored.
void deposit_gold(const Deck& deck, double gold);
void withdraw_gold(const Deck& deck, double gold);

// For a hull that she has just lost.
void claim_insurance(World& world, Player& player, const Title& title);
// A day's interest. A loan that is due is called, and a bank that cannot meet its deposits fails.
void reckon_with_bank(World& world, Player& player, Port& port);

}  // namespace spindrift::sim
