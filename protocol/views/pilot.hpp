// The pilot book, the lanes and routes over them, as JSON text.
#pragma once

#include <string>

#include "sim/core/maths.hpp"

namespace spindrift::sim {
struct Route;
struct World;
}  // namespace spindrift::sim

namespace spindrift::protocol {

// The entry for the cell that holds a point. The page, the API and the terminal are all given this.
std::string pilot_json(const sim::World& world, sim::Vec2 point);

std::string route_json(const sim::Route& route);

// The size of the net, and the plan that it was woven from.
std::string lanes_json(const sim::World& world);

// Every island and lane of a sea, for the chart editor.
std::string draft_json(const sim::World& world);

}  // namespace spindrift::protocol
