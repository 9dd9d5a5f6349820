#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes control_routes();

}  // namespace spindrift::host
