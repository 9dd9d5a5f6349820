// What a player is told of her affairs, and the accounts that are kept for her while she is away.
#pragma once

#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::sim {

// Gold that she has gained, or if negative lost.
inline void enter_in_accounts(Player& player, AccountHeading heading, double gold) {
    if (player.is_away()) player.absence->lines[heading] += gold;
}

void tell_player(Player& player, const Event& event);
// Those whose ships it concerns, and any whom it turns out of office.
void tell_players(World& world, const Facts& facts, const Event& event);

}  // namespace spindrift::sim
