#pragma once

#include "protocol/files/origin.hpp"

namespace spindrift::protocol {

// Patches a new world and settles it. Throws BadInput, after which the world is not to be used.
void apply_scenario_file(sim::World& world, const Document& file);
// The same for a world that has already lived, whose clock, islands and players' ships it cannot change.
// Returns what it did.
std::vector<Deed> intervene(sim::World& world, const Document& file);

}  // namespace spindrift::protocol
