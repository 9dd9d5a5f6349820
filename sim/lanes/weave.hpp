#pragma once

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

// The net that a plan gives, checked, with any failure in its `fault`. It has no buoyage yet.
Waters weave(const World& world, const LanePlan& plan);

// The same with its buoyage. Of the world it reads the rules, the seed, the size, the islands and `coasts`.
std::shared_ptr<const Waters> buoyed_net(const World& world, const LanePlan& plan);

// Weaves the world's own plan into `derived.waters`. Needs the islands to have been indexed.
void lay_lanes(World& world);

}  // namespace spindrift::sim
