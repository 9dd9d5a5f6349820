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

}  // namespace spindrift::sim::drills
