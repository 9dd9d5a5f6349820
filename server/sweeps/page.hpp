#pragma once

#include <string>
#include <vector>

#include "server/sweeps/statistics.hpp"

namespace spindrift::sweeps {

// One HTML file of plots, which loads nothing and runs no script. The details are folded away at its foot.
std::string sweep_page(const Sweep& sweep, const std::vector<Finding>& findings,
                       const std::vector<Finding>& details);

}  // namespace spindrift::sweeps
