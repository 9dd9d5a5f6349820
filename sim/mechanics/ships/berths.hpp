// Ships lie in a ring just off an island's shore.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Reserves the free berth of `helm.harbour` nearest to a point, and steers for it.
void take_berth(World& world, Helm& helm, Vec2 from);
// Gives up any berth and any thought of a harbour.
void leave_harbour(World& world, Helm& helm);

// For a ship that is not yet in the traffic: a new one, or one being placed.
void lay_at_berth(World& world, Slot slot, PortId port, Vec2 from);
// For a ship that has sailed to her berth.
void moor(World& world, Slot slot);
void cast_off(World& world, Slot slot);

// Where she is moored, or none.
inline PortId port_of(const World& world, const Ship& ship) {
    const Helm& helm = world.helm(ship);
    return helm.moored ? helm.harbour : PortId{};
}

}  // namespace spindrift::sim
