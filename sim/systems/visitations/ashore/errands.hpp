#pragma once

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

// One step of one person's day: look about, choose if free to, walk, and do what the walk was for.
void go_about(Countryside& land, Islander& person);

}  // namespace spindrift::sim::ashore
