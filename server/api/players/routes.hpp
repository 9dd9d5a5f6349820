#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes player_routes();

}  // namespace spindrift::host
