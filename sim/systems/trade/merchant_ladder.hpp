#pragma once

#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::sim {

// What a merchant at sea does next. Nothing means that she holds her course.
Verdict merchant_verdict(const World& world, const Ship& ship);

}  // namespace spindrift::sim
