#pragma once

#include <cstdint>

namespace spindrift::sim {

// A moment or a span, counted in substeps.
using Tick = std::int64_t;

inline constexpr Tick ticks_per_second = 20;
inline constexpr Tick ticks_per_day = 1200;
inline constexpr Tick days_per_month = 5;
inline constexpr double substep_seconds = 1.0 / ticks_per_second;
inline constexpr double seconds_per_day = 60;

constexpr Tick days(double count) {
    return static_cast<Tick>(count * ticks_per_day);
}

constexpr Tick seconds(double count) {
    return static_cast<Tick>(count * ticks_per_second);
}

constexpr double in_days(Tick span) {
    return static_cast<double>(span) / ticks_per_day;
}

constexpr double in_seconds(Tick span) {
    return static_cast<double>(span) / ticks_per_second;
}

}  // namespace spindrift::sim
