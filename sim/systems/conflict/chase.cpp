#include "sim/systems/conflict/ladders.hpp"

#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {

Order chase(const World& world, const Ship& ship, const Ship& quarry, const Decision& why) {
    // The clock runs on when she changes quarry, or a busy lane would keep her at it for ever.
    const auto* chasing = ship.doing<Chasing>();
    return {Chasing{quarry.handle, chasing != nullptr ? chasing->since : world.now()}, why};
}

void fetch_warship(const World& world, Slot slot) {
    fetch_bytes(&world.state.ships[slot], sizeof(Ship));
    fetch(world.state.motions[slot], world.state.helms[slot].mark, world.state.helms[slot].harbour);
}

void fetch_horizon(const World& world, Slot slot) {
    const Ship& ship = world.state.ships[slot];
    const Helm& helm = world.state.helms[slot];
    const Vec2 here = world.state.motions[slot].position;
    const double range = world.rules.piracy.prey_range;
    const IslandIndex& coasts = world.derived.coasts;
    fetch_all(ship.book);
    fetch_cells(world.derived.warship_traffic, here, range);
    if (ship.role == Role::pirate) fetch_cells(world.derived.traffic, here, range);
    fetch(coasts.starts[coasts.grid.cell_at(helm.mark)]);
    if (ship.home) fetch(world.port(ship.home).prosperity, world.island(ship.home));
    if (helm.engaged != no_slot) fetch_bytes(&world.state.ships[helm.engaged], ship_head);
}

Order break_off(const World& world, const Ship& ship, const Ship& foe) {
    return {Fleeing{foe.handle},
            {Reason::break_off,
             {{{Figure::hull, ship.hull}, {Figure::odds, odds(world, ship, foe)}}},
             {},
             foe.handle.id}};
}

void tire_of_chase(const World& world, Ship& ship, double patience_seconds) {
    const auto* chasing = ship.doing<Chasing>();
    const Tick since = world.now() - seconds(patience_seconds);
    if (chasing == nullptr || chasing->since > since || ship.last_broadside > since) return;
    ship.respite_until = world.now() + seconds(world.rules.combat.respite_seconds);
}

}  // namespace spindrift::sim
