#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

inline Party party_of(const Storm& storm) {
    return {.part = Part::storm, .subject = subject_of(storm), .name = storm.name};
}

// Gives it the next id, and a name if it has none, and tells of it.
const Storm& raise_storm(World& world, Storm storm);

// Seasons, and the birth, track and death of storms.
void turn_weather(World& world);
void drift_wind(World& world);
// What storms and leaks do to ships.
void batter_ships(World& world);

}  // namespace spindrift::sim
