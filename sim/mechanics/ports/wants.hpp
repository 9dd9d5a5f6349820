// What goods are made from, and so what a port wants to have in store.
#pragma once

#include <span>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The raw goods in a finished one. Food is made from either of its two; the rest need all of theirs.
std::span<const Good> inputs_of(Good good);

// Scales the food that it wants in store: for its granaries, and in the season before a lean one.
double larder_factor(const World& world, const Port& port);
// The stocks that would suit the port's people, means, trades and modifiers as they are now.
Goods wants(const World& world, const Port& port);

}  // namespace spindrift::sim
