#pragma once

#include <set>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// What a scenario has patched.
struct Touched {
    std::set<PortId> ports;
    std::vector<RealmId> realms;
    std::set<Slot> ships;   // new ones too
    std::set<Slot> placed;  // those of them that it put somewhere
};

// As `settle_scene`, for a world that has already lived: whatever was not touched goes on as it was. Ships
// keep their slots, so a removed one's is left vacant, and new ones come after those of `before`.
void settle_intervention(World& world, const State& before, const Touched& touched);

}  // namespace spindrift::sim
