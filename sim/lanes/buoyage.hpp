#pragma once

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

// A route leaves one lane for another, or first joins one, over no more open water than this.
inline constexpr double longest_crossing = 3200;
inline constexpr std::uint32_t no_buoy = UINT32_MAX;

Buoyage lay_buoys(const World& world, const Waters& waters);

// The nearest buoy in range on each point of the compass, or `no_buoy`. Crossing to these alone keeps the
// graph sparse and loses little, since the way to any farther buoy passes close by one of them.
EnumArray<Compass, std::uint32_t> buoys_around(const Buoyage& buoyage, Vec2 point, double range);

}  // namespace spindrift::sim
