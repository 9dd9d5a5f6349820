// Reading what the server answers.
#pragma once

#include <fmt/format.h>

#include "server/clients/sail/line.hpp"

namespace spindrift::sail {

inline std::string text(const Json& object, const char* name) {
    return object.at(name);
}

inline double figure(const Json& object, const char* name) {
    return object.at(name);
}

inline std::string name_of(const Json& mention) {
    return mention.at("name");
}

inline std::string dated(const Json& entry) {
    constexpr double ticks_per_day = 1200;
    return fmt::format("Day {:.1f}: {}", figure(entry, "tick") / ticks_per_day, text(entry, "text"));
}

}  // namespace spindrift::sail
