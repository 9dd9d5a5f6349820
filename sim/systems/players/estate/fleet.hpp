// Ships under hired captains. At sea a merchant's ladder sails them, and this does their business in port.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

void command_fleet(World& world, Player& player);

// For a ship of her fleet: whether her own lies at the same quay.
bool owner_alongside(const DeckView& deck);
// Brings a hired captain's purse to so much, from or to her owner's if she is alongside, or else the bank.
void settle_purse(const Deck& deck, double purse);

// She goes aboard another ship at the same quay with her gold and her book, and its captain takes her place.
void take_flag_aboard(const Deck& deck, Ship& other);

}  // namespace spindrift::sim
