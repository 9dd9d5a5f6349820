#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

// The link in her cell's list that points at her, or would.
Slot& link_to(const World& world, Traffic& traffic, Slot slot) {
    Slot* link = &traffic.first[traffic.grid.cell_at(world.state.helms[slot].fix)];
    while (*link < slot) link = &traffic.next[*link];
    return *link;
}

void each_list_of(World& world, Slot slot, auto&& visit) {
    visit(world.derived.traffic);
    if (is_warship(world, slot)) visit(world.derived.warship_traffic);
}

void file(World& world, Slot slot) {
    each_list_of(world, slot, [&](Traffic& traffic) {
        Slot& link = link_to(world, traffic, slot);
        traffic.next[slot] = link;
        link = slot;
    });
}

Traffic no_traffic(const State& state, double cell) {
    const Grid grid(state.size, cell);
    return {grid, std::vector(grid.cell_count(), no_slot), std::vector(state.ships.size(), no_slot)};
}

}  // namespace

void join_traffic(World& world, Slot slot) {
    world.state.helms[slot].fix = world.state.motions[slot].position;
    file(world, slot);
}

void leave_traffic(World& world, Slot slot) {
    each_list_of(world, slot, [&](Traffic& traffic) { link_to(world, traffic, slot) = traffic.next[slot]; });
}

void rebuild_traffic(World& world) {
    world.derived.traffic = no_traffic(world.state, traffic_cell);
    world.derived.warship_traffic = no_traffic(world.state, warship_cell);
    for (const Ship& ship : world.state.ships) {
        if (ship.handle && !world.helm(ship).moored) file(world, ship.handle.slot);
    }
}

}  // namespace spindrift::sim
