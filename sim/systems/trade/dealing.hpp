#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Does the business of her next stop, where she is moored, at the prices that she finds there.
void do_business(World& world, Ship& ship, Port& host);

}  // namespace spindrift::sim
