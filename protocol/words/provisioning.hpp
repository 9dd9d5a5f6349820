// What stands between a port and its food, and what its ships are doing about it.
#pragma once

#include <string>

#include "sim/state/world.hpp"

namespace spindrift::protocol {

// The chief thing that keeps food from it, or nothing.
std::string food_obstacle(const sim::World& world, const sim::Port& port);

// Read from the ships themselves, whatever the port expects of them.
std::string food_errands(const sim::World& world, const sim::Port& port);

}  // namespace spindrift::protocol
