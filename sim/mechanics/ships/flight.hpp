#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// A raider that is crippled, running or on passage is watched, and no more.
bool is_harmless(const Ship& raider);
// Whether a merchant must reckon with her: she is after her, or in her way, or has already put her to flight.
bool menaces(const World& world, const Ship& raider, const Ship& merchant);

// Where a ship with no refuge steers: away from her pursuer and from any other enemy warship in sight, and
// along the edge of the chart rather than into it.
Vec2 flight_mark(const World& world, const Ship& ship, const Ship& pursuer);

}  // namespace spindrift::sim
