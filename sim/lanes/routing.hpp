// The best way from one place to another, counting open water as longer than the same length of lane.
#pragma once

#include <vector>

#include "sim/state/world.hpp"

namespace spindrift::sim {

struct Waypoint {
    Vec2 point;
    bool by_lane = false;  // whether the leg that ends here follows a lane
};

struct Route {
    // Never empty. The last is the destination: a port's position, or the open water nearest to the point.
    std::vector<Waypoint> waypoints;
    double length = 0;
    double lane_length = 0;
};

// There is always a way, since islands never touch. No leg crosses land, but for the last one into a port.
Route plot_route(const World& world, Vec2 from, PortId to);
Route plot_route(const World& world, Vec2 from, Vec2 to);

// The same way to a port in less time, leaving the helmsman to round any island on it.
Route sketch_route(const World& world, Vec2 from, PortId to);

// Call after ordering her to sail to the route's port, or to cruise to its last point. The mover then takes
// her through `ship.course.waypoints`, until an order for anywhere else clears them.
void set_course(World& world, Ship& ship, const Route& route);

}  // namespace spindrift::sim
