#pragma once

#include <cstdint>
#include <optional>

namespace spindrift::store {

inline constexpr int rounds_per_second = 5;
inline constexpr double round_seconds = 1.0 / rounds_per_second;
inline constexpr double racing_speed = 150;
// Each byte of the log is written again to the file, so this is 7 MB/s in all.
inline constexpr std::int64_t usual_log_bytes_per_second = 3'500'000;

// How much history a world that is being served may keep. With none, it keeps all.
struct HistoryLimits {
    std::optional<std::int64_t> keep_days;
    std::optional<std::int64_t> most_mib;              // of the file and its log together
    std::optional<std::int64_t> log_bytes_per_second;  // past which a racing sea is written with Thrift
};

}  // namespace spindrift::store
