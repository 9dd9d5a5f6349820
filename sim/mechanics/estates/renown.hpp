// A player's name with each realm, her fame and infamy, and the office that she holds.
#pragma once

#include <algorithm>

#include "sim/state/world.hpp"

namespace spindrift::sim {

double name_with(const Player& player, RealmId realm);

// Moves a port's regard for her, and with it her name in its realm, and her fame or infamy.
void earn_name(const World& world, Player& player, PortId port, double regard);
// For any two ships. Beating another player's counts for nothing, since the two might be friends.
void note_victory(World& world, const Ship& victor, const Ship& beaten);

// The player in whose name a magistrate, a lord or a sovereign rules, if any.
inline PlayerId player_behind(const World& world, PersonId ruler) {
    for (const Player& player : world.state.muster.players) {
        if (player.office && player.office->person == ruler) return player.id;
    }
    return {};
}

// Null unless she sits on its throne.
const Realm* realm_ruled_by(const World& world, const Player& player);

}  // namespace spindrift::sim
