// What each entry in a ship's log did to her purse.
#pragma once

#include "protocol/words/logbook.hpp"

namespace spindrift::protocol {

// Gold gained, or if negative parted with, by the ship that played that part. 0 for a port.
double purse_change(const sim::Event& event, Part part);

}  // namespace spindrift::protocol
