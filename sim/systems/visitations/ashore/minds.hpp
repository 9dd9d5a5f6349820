// How a miracle is remembered, read and passed on.
#pragma once

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

inline constexpr double witness_range = 150;
inline constexpr double contact_range = 74;

// Null if the person knows nothing of it.
const Memory* memory_of(const Islander& person, MiracleId miracle);
// The surest memory that votes for what the person believes. Null for the uncertain.
const Memory* ground_of_belief(const Islander& person);

void witness(Countryside& land, const Miracle& miracle);
void pass_reports(Countryside& land);

}  // namespace spindrift::sim::ashore
