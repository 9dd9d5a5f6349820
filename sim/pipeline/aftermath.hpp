#pragma once

#include "sim/mechanics/ships/roster.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"

namespace spindrift::sim {

inline void settle_after_intent(World& world) {
    commit_roster(world);
    keep_wars_valid(world);
}

}  // namespace spindrift::sim
