#include "sim/pipeline/intervention.hpp"

#include <vector>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/systems/classes/classes.hpp"
#include "sim/systems/founding/founding.hpp"
#include "sim/systems/realms/realms.hpp"

namespace spindrift::sim {
namespace {

bool is_reflagged(const Ship& ship, const Ship& former) {
    return ship.role != former.role || ship.home != former.home;
}

bool home_changed_sides(const World& world, const State& before, const Ship& ship) {
    return ship.home && !ship.player &&
           world.port(ship.home).is_haven() != before.ports[ship.home.value].is_haven();
}

void unlist(World& world, const Ship& former) {
    if (!former.home) return;
    std::erase_if(world.port(former.home).fleet,
                  [&](const FleetEntry& entry) { return entry.ship == former.handle; });
}

// Frees the berths and the lines in fleet lists that no longer hold. Returns the ships to be handed over
// again.
std::vector<Slot> release_ships(World& world, const State& before, const Touched& touched) {
    std::vector<Slot> released;
    for (Slot slot = 0; slot < before.ships.size(); ++slot) {
        const Ship& former = before.ships[slot];
        const Ship& ship = world.state.ships[slot];
        if (!former.handle) continue;
        const bool left = !ship.handle || touched.placed.contains(slot);
        Helm helm = before.helms[slot];
        if (left) leave_harbour(world, helm);
        if (!left && !is_reflagged(ship, former) && !home_changed_sides(world, before, ship)) continue;
        unlist(world, former);
        if (ship.handle) released.push_back(slot);
    }
    return released;
}

}  // namespace

void settle_intervention(World& world, const State& before, const Touched& touched) {
    std::vector<Ship>& ships = world.state.ships;
    for (const Slot slot : touched.ships) enrol_ship(world, slot);
    rebuild_derived(world);
    for (const PortId port : touched.ports) mend_port(world, world.port(port));
    mend_realms(world, touched.realms);
    form_opinions(world);
    const std::vector<Slot> released = release_ships(world, before, touched);
    for (const Slot slot : touched.placed) place_ship(world, ships[slot]);
    rebuild_derived(world);
    for (const Slot slot : released) {
        Ship& ship = ships[slot];
        if (is_reflagged(ship, before.ships[slot])) {
            change_flag(world, ship, ship.role, ship.home);
        } else if (touched.placed.contains(slot)) {
            give_order(world, ship, {Idle{world.now()}});
        }
        hand_over_ship(world, ship);
    }
    for (std::size_t slot = before.ships.size(); slot < ships.size(); ++slot) {
        ships[slot].launched = ships[slot].voyage.departed = world.now();
        hand_over_ship(world, ships[slot]);
    }
    open_books(world.state, Flow::scenario);
}

}  // namespace spindrift::sim
