// A player's purchases and sales. They go through the market that every ship uses, on her own terms.
#pragma once

#include "sim/mechanics/ports/market.hpp"
#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// What the port where she lies will do for her in one good.
struct Quote {
    double ask = 0;  // gold a unit
    double bid = 0;
    double for_sale = 0;
    double wanted = 0;        // and can be paid for
    double reward = 0;        // gold a unit over the bid, under a contract
    double reward_purse = 0;  // and the most in all
    double most_to_buy = 0;
    double most_to_sell = 0;
    bool embargo = false;
};

Quote quote_for(const DeckView& deck, const Port& port, Good good);

// Each deals in as much of `quantity` as it can, and returns that.
double buy_cargo(const Deck& deck, Good good, double quantity);
double sell_cargo(const Deck& deck, Good good, double quantity);

// Does the business that her voyage has at this quay, selling first, and moves on to the next stop.
void deal_at_stop(const Deck& deck);

}  // namespace spindrift::sim
