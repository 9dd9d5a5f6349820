// What a port builds, keeps up and can lose.
#pragma once

#include "sim/core/fields.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Work, land, granary, fishery, harbour, fort, dockyard)

struct Structure {
    std::uint32_t level = 0;
    double progress = 0;  // toward the next level, from 0 to 1
    double decay = 0;     // at 1 it loses a level
    SPINDRIFT_FIELDS(level, progress, decay)
};

using Works = EnumArray<Work, Structure>;

// The land that a port's first settlers clear. With none left, it is a ruin.
inline constexpr std::uint32_t first_clearing = 6;
inline constexpr Works first_works{{{{.level = first_clearing}}}};

}  // namespace spindrift::sim
