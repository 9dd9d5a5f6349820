#pragma once

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

// The net that a plan gives, checked, with any failure in its `fault`. It has no buoyage yet.
Waters weave(const World& world, const LanePlan& plan);

// Weaves the world's own plan into `derived.waters`. Needs the islands to have been indexed.
void lay_lanes(World& world);

}  // namespace spindrift::sim
