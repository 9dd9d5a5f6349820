#pragma once

#include "protocol/files/outline.hpp"

namespace spindrift::protocol {

// Describes sim::Rules, with each rule's range, unit and meaning.
const Type& rules_type();

}  // namespace spindrift::protocol
