#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes pilotage_routes();

}  // namespace spindrift::host
