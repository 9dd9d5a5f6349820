#pragma once

#include "sim/state/countryside.hpp"
#include "sim/state/intent.hpp"

namespace spindrift::sim::ashore {

inline constexpr EnumArray<MiracleKind, std::uint32_t> miracle_costs{{2, 1}};
inline constexpr double rain_radius = 150;

std::optional<Refusal> check_cast(const Countryside& land, MiracleKind kind, Vec2 position);

// Only for a cast that `check_cast` has just passed.
void cast(Countryside& land, MiracleKind kind, Vec2 position);

}  // namespace spindrift::sim::ashore
