#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes visitation_routes();

}  // namespace spindrift::host
