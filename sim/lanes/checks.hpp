#pragma once

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

inline constexpr std::size_t most_pins = 256;
inline constexpr std::size_t most_links = 256;
inline constexpr double longest_link = 10000;

// The largest net that covers under a tenth of the water.
inline std::uint32_t most_lane_cells(const Waters& waters) {
    return (waters.water_cells - 1) / 10;
}

// Where a link ends. The end must be one that `check_plan` has passed.
Vec2 position_of(const State& state, const LanePlan& plan, const LinkEnd& end);

// Whether a plan can be woven over these soundings at all.
std::optional<Refusal> check_plan(const State& state, const Waters& waters, const LanePlan& plan);

// Every port touches the net, it is one component, no lane is on land, and lanes cover under a tenth of the
// water. It counts for itself, and trusts nothing that the weaving noted.
std::optional<Refusal> check_net(const Waters& waters);

}  // namespace spindrift::sim
