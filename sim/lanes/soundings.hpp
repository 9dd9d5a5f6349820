#pragma once

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

// The cells of a sea, with land, shoals and harbours marked and no lanes yet.
Waters take_soundings(const State& state);

}  // namespace spindrift::sim
