#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

// Everything that can be asked of the host.
const Routes& all_routes();

}  // namespace spindrift::host
