// Drill reports as a terminal shows them.
#pragma once

#include <string>

#include "sim/drills/report.hpp"

namespace spindrift::protocol {

using EndingCounts = sim::EnumArray<sim::drills::FightEnding, std::uint64_t>;

// A table with a row for each report. Where a cell has two figures, yours is first.
std::string report_heads();
std::string report_row(const sim::drills::DrillReport& report);

// How each side shot and sailed in one fight.
std::string handling_text(const sim::drills::DrillReport& report);

// Each ending that came about, with its share of the fights and that share's 95% interval.
std::string endings_text(const EndingCounts& endings);

}  // namespace spindrift::protocol
