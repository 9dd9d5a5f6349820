#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes about_routes();

}  // namespace spindrift::host
