#pragma once

#include "protocol/files/outline.hpp"

namespace spindrift::protocol {

// Describes sim::Rules, with each rule's range, unit and meaning.
const Type& rules_type();

// What a modifier's effect may be, in rules and scenarios alike.
std::vector<Outline> effect_outline();

}  // namespace spindrift::protocol
