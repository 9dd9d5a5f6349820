#pragma once

#include <cstdint>
#include <optional>

namespace spindrift::store {

// How much history a world that is being served may keep. With neither, it keeps all.
struct HistoryLimits {
    std::optional<std::int64_t> keep_days;
    std::optional<std::int64_t> most_mib;  // of the file and its log together
};

}  // namespace spindrift::store
