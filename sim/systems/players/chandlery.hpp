// What a player pays for stores, guns and repairs, each with its entry in her log.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

void buy_stores(const Deck& deck, double for_days);
// Up to so many in all.
void buy_guns(const Deck& deck, double guns);

// A spell of the yard's work. She pays as it goes on, and the bill is entered once it stops.
void mend_at_yard(const Deck& deck, double elapsed_days);
void enter_yard_bill(const Deck& deck);

// Whether the yard where she lies could make her any sounder.
bool yard_can_mend(const Ship& ship, const Port& port);

}  // namespace spindrift::sim
