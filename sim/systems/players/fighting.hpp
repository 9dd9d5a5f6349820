// What a player can make of the ships about her.
#pragma once

#include "sim/state/intent.hpp"
#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// Why she could not fire on the other ship, which may be null.
std::optional<Refusal> check_target(const DeckView& deck, const Ship* target);
// The nearest enemy in sight that has its guns laid on her, or null.
const Ship* pursuer_of(const World& world, const Ship& ship);
// Her quarry, or else her pursuer, or null.
const Ship* adversary_of(const World& world, const Ship& ship);

}  // namespace spindrift::sim
