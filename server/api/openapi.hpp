#pragma once

#include "server/api/host/route.hpp"

namespace spindrift::host {

// The OpenAPI 3.1 document of the routes, and of the socket's messages. schema/ holds a current copy.
std::string openapi_document(const Routes& routes);

}  // namespace spindrift::host
