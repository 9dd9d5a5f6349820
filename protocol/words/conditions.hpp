#pragma once

#include <string>

#include "sim/state/script.hpp"

namespace spindrift::protocol {

// "literacy above 30%", "no league", "ports above 5, of the other realm"
std::string describe(const sim::Condition& condition);

}  // namespace spindrift::protocol
