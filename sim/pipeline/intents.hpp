#pragma once

#include <optional>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

std::optional<Refusal> check(const World& world, const Intent& intent);

// Only between substeps, and only for an intent that `check` has just passed.
void apply(World& world, const Intent& intent);

}  // namespace spindrift::sim
