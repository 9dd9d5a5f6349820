#pragma once

#include "sim/core/fields.hpp"

namespace spindrift::sim {

// Only a crown's dockyard builds those from `frigate` on.
SPINDRIFT_ENUM(HullClass, sloop, brig, galleon, frigate, ship_of_the_line, transport)
SPINDRIFT_ENUM(Role, merchant, pirate, privateer, navy)

constexpr bool is_naval(HullClass hull) {
    return hull >= HullClass::frigate;
}

}  // namespace spindrift::sim
