// A doctrine is one rung set above a captain's own ladder, which takes over when her nerve goes.
#pragma once

#include <span>

#include "sim/drills/setup.hpp"
#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::sim::drills {

// An attack run closes to within gun range, and then opens to this many times that.
inline constexpr double run_ends_at = 2;

Order doctrine_order(const World& arena, const Ship& ship, const Ship& foe, Doctrine doctrine);

// The mate goes for the nearest opponent, and stays with her.
Verdict mate_order(const World& arena, const Ship& own, std::span<const ShipHandle> opponents);

// She keeps her place in her own line until the two vans are near, and then takes her opposite number.
// Nothing, if she is out of the fight or has no enemy left.
Verdict line_order(const World& arena, const Ship& ship, std::span<const ShipHandle> line,
                   std::span<const ShipHandle> enemy, Doctrine doctrine);

}  // namespace spindrift::sim::drills
