// The pieces of the helm's view.
#pragma once

#include "protocol/views/json_text.hpp"
#include "sim/state/intent.hpp"
#include "sim/systems/players/deck.hpp"

namespace spindrift::protocol {

// {reason, message} if the intent would be refused now, and null if it would not.
JsonText refusal_json(const sim::World& world, const sim::Intent& intent);

// quay.cpp
JsonText quay_json(const sim::DeckView& deck);
JsonText cargo_json(const sim::DeckView& deck);
JsonText charter_json(const sim::World& world, const sim::Player& player);
JsonText known_ports_json(const sim::DeckView& deck);

// lookout.cpp
JsonText passage_json(const sim::DeckView& deck);
JsonText sails_json(const sim::DeckView& deck);

}  // namespace spindrift::protocol
