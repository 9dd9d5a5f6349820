#pragma once

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

// What someone with nothing in hand does next. It may take food from the store at which they stand.
Errand choose_errand(Countryside& land, Islander& person);

Errand homeward(const Islander& person, Motive motive);

}  // namespace spindrift::sim::ashore
