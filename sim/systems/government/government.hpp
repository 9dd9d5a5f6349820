#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Prosperity, lawlessness, loyalty and rebellion.
void govern(World& world);
// What each magistrate decrees, once a day.
void make_policy(World& world);
// Works are kept up or decay, and spare gold builds more.
void tend_works(World& world);
// Ports fall, lords rule them, and they are redeemed.
void rule_havens(World& world);

}  // namespace spindrift::sim
