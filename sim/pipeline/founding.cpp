#include "sim/pipeline/founding.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/lanes/weave.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/systems/classes/classes.hpp"
#include "sim/systems/founding/founding.hpp"
#include "sim/systems/realms/realms.hpp"

namespace spindrift::sim {

World create_world(std::uint64_t seed, std::uint32_t islands, Rules rules) {
    World world{.rules = std::move(rules)};
    world.state.seed = seed;
    raise_islands(world, islands);
    raise_wild_isles(world);
    rebuild_derived(world);
    settle_ports(world);
    launch_first_ships(world);
    found_first_realms(world);
    form_opinions(world);
    open_books(world.state, Flow::founding);
    // Never again will every ship be launched at once, nor any port be added.
    world.derived.launches.shrink_to_fit();
    world.state.ports.shrink_to_fit();
    return world;
}

void rebuild_derived(World& world) {
    world.derived = {};
    index_islands(world);
    lay_lanes(world);
    world.derived.effects.resize(world.state.ports.size());
    for (const Port& port : world.state.ports) sum_effects(world, port);
    rebuild_roster(world);
    rebuild_traffic(world);
}

void settle_scene(World& world, std::span<const RealmId> realms) {
    for (Slot slot = 0; slot < world.state.ships.size(); ++slot) enrol_ship(world, slot);
    rebuild_derived(world);
    mend_ports(world);

    mend_realms(world, realms);
    form_opinions(world);
    for (const Ship& ship : world.state.ships) place_ship(world, ship);
    rebuild_derived(world);
    for (Ship& ship : world.state.ships) hand_over_ship(world, ship);
    open_books(world.state, Flow::scenario);
}

}  // namespace spindrift::sim
