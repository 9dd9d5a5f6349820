// The beginning and end of a spell under the mate, and laying up.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// Each does nothing if that is so already.
void begin_absence(const World& world, Player& player);
void end_absence(const World& world, Player& player);

// Whether the mate has traded for as long as her standing orders say. She must be moored.
bool is_time_to_lay_up(const DeckView& deck);
// Nothing befalls her then, whatever becomes of the port.
void lay_up(const Deck& deck);

inline double lay_up_days(const Rules& rules, const Player& player) {
    return player.orders.lay_up_days.value_or(rules.absence.lay_up_days);
}

}  // namespace spindrift::sim
