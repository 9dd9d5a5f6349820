// What the gunner tells a player: which guns bear, or why none does and what would mend it.
#pragma once

#include <optional>
#include <string>

#include "sim/mechanics/tactics/gun_laying.hpp"

namespace spindrift::protocol {

// The first of these that holds.
SPINDRIFT_ENUM(GunState, crew_risen, colours_down, she_has_struck, out_of_range, off_the_arcs, reloading,
               ready)

GunState gun_state(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe);

// The least turn that would bring a broadside to bear, in whole degrees, positive to starboard. Empty if one
// bears already, or she has no guns or is out of range.
std::optional<int> turn_to_bear(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe);

std::string tell_guns(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe);

}  // namespace spindrift::protocol
