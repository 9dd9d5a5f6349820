#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes legend_routes();

}  // namespace spindrift::host
