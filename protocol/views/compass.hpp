#pragma once

#include <cmath>

#include "sim/core/maths.hpp"

namespace spindrift::protocol {

// Degrees clockwise from north, 0 to 360.
inline double degrees_of(sim::Vec2 direction) {
    const double degrees = std::atan2(direction.x, -direction.y) * (180 / sim::pi);
    return degrees < 0 ? degrees + 360 : degrees;
}

// The same as it is read off a compass card: whole, from 0 to 359.
inline long whole_degrees_of(sim::Vec2 direction) {
    return std::lround(degrees_of(direction)) % 360;
}

}  // namespace spindrift::protocol
