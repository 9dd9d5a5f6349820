// A drill as a user asks for it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "sim/drills/drill.hpp"

namespace spindrift::protocol {

inline constexpr std::uint32_t highest_first_wave = 1000;

// What is left out takes its default. Throws BadInput, also for a field that does not apply to the mode.
sim::drills::DrillSetup read_drill_setup(const nlohmann::json& fields, const sim::Rules& rules);

// Where in the live sea a drill is held. With neither, it is at the first port.
struct DrillPlace {
    sim::PortId port;
    sim::ShipId ship;  // as they come is sent against her, if she is given
};

sim::drills::DrillGround ground_of(const sim::Rules& rules);
// Throws BadInput if there is no such place, or the sea has nobody to send as they come.
sim::drills::DrillGround ground_of(const sim::World& live, DrillPlace place,
                                   const sim::drills::DrillSetup& setup);

}  // namespace spindrift::protocol
