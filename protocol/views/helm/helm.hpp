// What a player is shown. It is drawn from her own book and her own lookout, so it may be wrong.
#pragma once

#include <vector>

#include "protocol/views/json_text.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// The members of one object, apart so that the stream can send only those that change.
std::vector<JsonText::Member> helm_members(const sim::World& world, const sim::Player& player);
std::string helm_json(const sim::World& world, const sim::Player& player);

// What anyone may know of a player.
JsonText player_row(const sim::World& world, const sim::Player& player);
// The same, with what has lately befallen her ship.
JsonText player_json(const sim::World& world, const sim::Player& player);

}  // namespace spindrift::protocol
