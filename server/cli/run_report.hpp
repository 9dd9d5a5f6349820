#pragma once

#include <string>
#include <vector>

#include "server/cli/substep_timer.hpp"
#include "sim/pipeline/census.hpp"

namespace spindrift::cli {

// What a headless run saw.
struct RunRecord {
    sim::Tick from_tick = 0;
    std::vector<sim::Census> daily;
    sim::EnumArray<sim::EventKind, std::int64_t> events;
    SubstepTimes times;
};

std::string report_json(const sim::World& world, const RunRecord& record);
std::string report_text(const sim::World& world, const RunRecord& record);

std::string csv_heading();
std::string csv_row(const sim::World& world, const sim::Census& census);

}  // namespace spindrift::cli
