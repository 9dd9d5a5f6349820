#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes rule_routes();

}  // namespace spindrift::host
