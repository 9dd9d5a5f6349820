// What a headless visitation starts from.
#pragma once

#include <string_view>
#include <vector>

#include "protocol/files/origin.hpp"
#include "sim/systems/visitations/ashore/settling.hpp"

namespace spindrift::protocol {

struct PlannedCast {
    sim::MiracleKind miracle{};
    sim::Vec2 position;
    sim::ashore::Step step = 0;  // made once this many steps have passed
};

struct VisitPlan {
    sim::ashore::Patches patches;
    std::vector<PlannedCast> casts;
};

// Both throw BadInput. A cast is "rain,240,340", or with its step, "rain,240,340,80".
VisitPlan read_visit_file(const Document& file);
PlannedCast parse_cast(std::string_view text);

}  // namespace spindrift::protocol
