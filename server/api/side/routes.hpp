#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes side_routes();

}  // namespace spindrift::host
