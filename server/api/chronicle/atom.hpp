#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

// The latest great events, as RFC 4287 has a feed.
Handler atom_feed();

}  // namespace spindrift::host
