#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Lays what the islanders came to believe on their port, lands what they have for it, and announces the end.
Legacy leave_legacy(World& world, const Visitation& visitation);

}  // namespace spindrift::sim
