#pragma once

#include <vector>

#include "sim/state/state.hpp"

namespace spindrift::protocol {

// A locked port keeps its place whatever the seed, so islands that the seed put in its way are moved to the
// nearest room. Those that the scenario `placed` itself are left where they are.
void make_way(sim::State& state, const std::vector<sim::PortId>& locked,
              const std::vector<sim::PortId>& placed);

}  // namespace spindrift::protocol
