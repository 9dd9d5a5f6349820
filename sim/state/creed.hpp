#pragma once

#include "sim/core/fields.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(MiracleKind, rain, food)

// What someone makes of a miracle. Whoever knows of none is uncertain.
SPINDRIFT_ENUM(Creed, uncertain, care, ritual, favouritism)

inline constexpr std::array held_creeds{Creed::care, Creed::ritual, Creed::favouritism};

}  // namespace spindrift::sim
