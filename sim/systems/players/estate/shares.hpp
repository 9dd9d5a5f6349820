// Shares in a port's workshops. Each is a hundredth of its profit.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

struct ShareQuote {
    std::uint32_t for_sale = 0;
    double ask = 0;  // for the next one
    double bid = 0;  // for each of hers
};
ShareQuote quote_shares(const World& world, const Player& player, const Port& port, const Workshop& workshop);

// A day's, into her account there. Shares in a workshop that is gone are void.
void pay_dividends(World& world, Player& player, Port& port);

}  // namespace spindrift::sim
