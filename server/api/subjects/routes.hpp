#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

Routes subject_routes();

}  // namespace spindrift::host
