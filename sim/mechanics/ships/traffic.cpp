#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

// The link in her cell's list that points at her, or would.
Slot& link_to(World& world, Slot slot) {
    Traffic& traffic = world.derived.traffic;
    Slot* link = &traffic.first[traffic.grid.cell_at(world.state.helms[slot].fix)];
    while (*link < slot) link = &traffic.next[*link];
    return *link;
}

void file(World& world, Slot slot) {
    Slot& link = link_to(world, slot);
    world.derived.traffic.next[slot] = link;
    link = slot;
}

}  // namespace

void join_traffic(World& world, Slot slot) {
    world.state.helms[slot].fix = world.state.motions[slot].position;
    file(world, slot);
}

void leave_traffic(World& world, Slot slot) {
    link_to(world, slot) = world.derived.traffic.next[slot];
}

void rebuild_traffic(World& world) {
    Traffic& traffic = world.derived.traffic;
    traffic.grid = Grid(world.state.size, traffic_cell);
    traffic.first.assign(traffic.grid.cell_count(), no_slot);
    traffic.next.assign(world.state.ships.size(), no_slot);
    for (const Ship& ship : world.state.ships) {
        if (ship.handle && !world.helm(ship).moored) file(world, ship.handle.slot);
    }
}

}  // namespace spindrift::sim
