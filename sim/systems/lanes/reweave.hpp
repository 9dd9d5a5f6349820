#pragma once

#include <optional>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

std::optional<Refusal> check_intent(const World& world, const Reweave& intent);
void apply_intent(World& world, const Reweave& intent);

}  // namespace spindrift::sim
