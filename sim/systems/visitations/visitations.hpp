#pragma once

#include <optional>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

void pass_days_ashore(World& world);

std::optional<Refusal> check_intent(const World& world, const BeginVisitation& intent);
void apply_intent(World& world, const BeginVisitation& intent);
std::optional<Refusal> check_intent(const World& world, const Cast& intent);
void apply_intent(World& world, const Cast& intent);

}  // namespace spindrift::sim
