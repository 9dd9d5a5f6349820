#pragma once

#include "protocol/chronicle/entry.hpp"

namespace spindrift::protocol {

// An older release linked a person's name to her ship or port, or to nothing. This makes each lead to her,
// and leaves the text as it is.
void link_people(Entry& entry);

}  // namespace spindrift::protocol
