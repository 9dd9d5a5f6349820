// What each measure is, in words, and what a good sea makes of it. docs/manual/health.md has the same.
#pragma once

#include <cstdint>
#include <string_view>

namespace spindrift::runs {

enum class Shown : std::uint8_t { percent, ratio, tenths, whole };

struct Meaning {
    std::string_view measure;
    std::string_view label;
    Shown shown = Shown::tenths;
    std::string_view aim;  // empty if it has none
    bool (*is_met)(double) = nullptr;
};

// Null for a measure whose name must speak for it.
const Meaning* meaning_of(std::string_view measure);

}  // namespace spindrift::runs
