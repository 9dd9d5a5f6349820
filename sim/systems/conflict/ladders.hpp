#pragma once

#include "sim/mechanics/orders.hpp"

namespace spindrift::sim {

// What a fighting ship at sea does next.
Order pirate_order(const World& world, const Ship& ship);
Order privateer_order(const World& world, const Ship& ship);

}  // namespace spindrift::sim
