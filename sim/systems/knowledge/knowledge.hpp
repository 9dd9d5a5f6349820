#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Ships note the islands in sight, and merchants the raiders.
void keep_lookout(World& world);
// Ports give up overdue ships and forget stale reports.
void reckon_voyages(World& world);

}  // namespace spindrift::sim
