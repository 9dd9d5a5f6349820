#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes moderation_routes();

}  // namespace spindrift::host
