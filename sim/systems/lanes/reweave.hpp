#pragma once

#include <optional>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

std::optional<Refusal> check_intent(const World& world, const Reweave& intent);
void apply_intent(World& world, const Reweave& intent);
// The same, given the net that its plan makes.
void take_net(World& world, const Reweave& intent, std::shared_ptr<const Waters> net);

}  // namespace spindrift::sim
