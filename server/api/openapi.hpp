#pragma once

#include <string_view>

namespace spindrift::host {

// schema/openapi.json, which the build embeds.
extern const std::string_view openapi_json;

}  // namespace spindrift::host
