#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes chronicle_routes();

}  // namespace spindrift::host
