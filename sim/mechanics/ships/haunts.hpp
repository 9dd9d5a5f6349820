// The chart shows a raider where the lanes are, but not which are used. That she learns from what she sights.
#pragma once

#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::sim {

// If she has just given chase to a merchant on a lane, she remembers the place.
void note_haunt(const World& world, Ship& pirate);

// A rung of her ladder: between one cruise and the next, she may go back to the busiest lane that she knows.
Verdict return_to_haunt(const World& world, const Ship& pirate);

}  // namespace spindrift::sim
