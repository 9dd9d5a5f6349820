#pragma once

#include <cstdint>

namespace spindrift::host {

struct SideLimits {
    std::uint32_t worlds = 8;
    std::uint32_t worlds_per_client = 4;
    std::uint32_t memory_mib = 512;
    double idle_seconds = 900;
    double turn_seconds = 600;
};

}  // namespace spindrift::host
