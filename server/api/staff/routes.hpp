#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes staff_routes();

}  // namespace spindrift::host
