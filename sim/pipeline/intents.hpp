#pragma once

#include <optional>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

std::optional<Refusal> check(const World& world, const Intent& intent);

// The gold that a realm's command would take from its treasury, whether or not `check` passes it; or else 0.
double outlay_for(const World& world, const Intent& intent);

// Only between substeps, and only for an intent that `check` has just passed.
void apply(World& world, const Intent& intent);

// Whether it is in that player's own name, or a command for the realm that she rules.
bool is_hers_to_send(const World& world, PlayerId sender, const Intent& intent);
bool is_realm_command(const Intent& intent);

}  // namespace spindrift::sim
