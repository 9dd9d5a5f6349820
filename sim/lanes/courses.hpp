// Following a route. Her order names the destination; the course only says which way she goes to it.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

inline constexpr double waypoint_reach = 60;

// Once the helm has been set from her order: keeps a course that still leads there, and drops any other.
void resume_course(World& world, Ship& ship);

// A cautious merchant that has just turned for a port goes by the lanes, unless her errand cannot wait.
void choose_course(World& world, Ship& ship);

// For a ship on course that has reached her mark or been given a berth.
void pass_waypoint(World& world, Slot slot);

}  // namespace spindrift::sim
