// The countryside as JSON, in parts, so that the stream can send each only when it changes.
#pragma once

#include <vector>

#include "protocol/views/json_text.hpp"
#include "sim/state/countryside.hpp"

namespace spindrift::protocol {

using Members = std::vector<JsonText::Member>;

// All but the people and the action log.
Members countryside_members(const sim::ashore::Countryside& land);
Members summary_members(const sim::ashore::Countryside& land);

// What changes seldom in a person: who they are, what they remember and believe, and why they act.
JsonText mind_json(const sim::ashore::Countryside& land, const sim::ashore::Islander& person);

// Adds `people`, with where each is and what they need and carry, and `deeds`.
void add_people(JsonText& object, const sim::ashore::Countryside& land);

JsonText object_of(const Members& members);

}  // namespace spindrift::protocol
