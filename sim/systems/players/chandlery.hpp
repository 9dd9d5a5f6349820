// What a player pays for stores, guns, repairs and wages, each with its entry in her log.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

void buy_stores(const Deck& deck, double for_days);
// With too little food, a mate or a hired captain stays where her crew is fed.
bool is_victualled(const DeckView& deck);
// Up to so many in all.
void buy_guns(const Deck& deck, double guns);

// A spell of the yard's work. She pays as it goes on, and the bill is entered once it stops. Returns whether
// there is more to do.
bool mend_at_yard(const Deck& deck, double elapsed_days);
void enter_yard_bill(const Deck& deck);

// For a day at sea.
double wages_of(const DeckView& deck);
// What her purse cannot meet is added to her debt.
void pay_wages(const Deck& deck, double days_at_sea);

// Whether the yard where she lies could make her any sounder.
bool yard_can_mend(const Ship& ship, const Port& port);

}  // namespace spindrift::sim
