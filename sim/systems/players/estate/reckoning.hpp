// A player's affairs, apart from her ships: once a day, and when she is removed.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The longest span that her milestones cover.
inline constexpr Tick longest_span_days = 3000;

// Does nothing until a day has passed since the last time.
void reckon_day(World& world, Player& player);
// Her last milestone from so long ago, or else her first. Null if she has none yet.
const Milestone* milestone_before(const Player& player, Tick tick);

// Her fleet is paid off, and each town keeps what she had there.
void wind_up_estate(World& world, Player& player);

}  // namespace spindrift::sim
