#pragma once

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

// One step. Does nothing once the seven days are over.
void advance(Countryside& land);

}  // namespace spindrift::sim::ashore
