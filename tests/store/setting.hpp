#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace spindrift::store {

// From the environment, for the long form of a test.
inline std::int64_t setting(const char* name, std::int64_t otherwise) {
    const char* const text = std::getenv(name);
    return text != nullptr ? std::stoll(text) : otherwise;
}

}  // namespace spindrift::store
