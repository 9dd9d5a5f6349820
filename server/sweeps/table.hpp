#pragma once

#include <string>
#include <vector>

#include "server/sweeps/statistics.hpp"

namespace spindrift::sweeps {

// For a terminal: a row for each finding under each setting, and then what clearly moved.
std::string table_text(const Sweep& sweep, const std::vector<Finding>& findings);

// A row for each run, with every measure.
std::string runs_csv(const Sweep& sweep);

}  // namespace spindrift::sweeps
