#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes upkeep_routes();

}  // namespace spindrift::host
