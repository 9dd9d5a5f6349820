#include "sim/systems/founding/founding.hpp"

#include <algorithm>

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/names.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/state/allegiance.hpp"

namespace spindrift::sim {
namespace {

template <class Record>
void keep_one_per_port(std::vector<Record>& records, PortId Record::* port, PortId own) {
    // A later patch of the same port wins.
    std::ranges::reverse(records);
    std::ranges::stable_sort(records, {}, port);
    records.erase(std::ranges::unique(records, {}, port).begin(), records.end());
    std::erase_if(records, [&](const Record& record) { return record.*port == own; });
}

template <class Person>
void give_name(World& world, Person& person) {
    if (!person.id) person.id = PersonId{world.state.people_named++};
    Dice dice = world.dice("person", person.id.value);
    if (person.name.empty()) person.name = person_name(dice);
}

}  // namespace

void enrol_ship(World& world, Slot slot) {
    State& state = world.state;
    Ship& ship = state.ships[slot];
    if (!ship.handle) ship.handle.id = ShipId{state.ships_born++};
    ship.handle.slot = slot;
    if (ship.name.empty()) ship.name = ship_name(state.seed, ship.handle.id);
    if (!ship.home && ship.role != Role::pirate) ship.home = PortId{0};
    give_name(world, ship.captain);
    ship.hull_soundness = greater(ship.hull_soundness, ship.hull);
    ship.rig_soundness = greater(ship.rig_soundness, ship.rig);
    keep_one_per_port(ship.book, &Report::port, {});
}

void mend_port(World& world, Port& port) {
    std::visit([&](auto& ruler) { give_name(world, ruler); }, port.ruler);
    apply_agenda(world, port);
    apply_season(world, port);
    keep_one_per_port(port.book, &Report::port, port.id);
}

void mend_ports(World& world) {
    world.state.weather.season = season_at(world.rules, world.now());
    for (Port& port : world.state.ports) {
        if (port.wild) continue;
        mend_port(world, port);
        port.target = wants(world, port);
        keep_one_per_port(port.opinions, &Opinion::of, port.id);
        for (Opinion& opinion : port.opinions)
            opinion.stance = stance_for(world.rules, opinion.value, Stance::neutral);
        port.fleet.clear();
        port.berths = 0;
    }
}

void place_ship(World& world, const Ship& ship) {
    Helm& helm = world.helm(ship);
    Motion& motion = world.state.motions[ship.handle.slot];
    const Vec2 position = motion.position;

    const PortId berth = helm.moored ? helm.harbour : PortId{};

    helm = {.heading = direction(helm.heading)};
    if (berth) {
        lay_at_berth(world, ship.handle.slot, berth, position);
    } else {
        motion = {.position = open_water(world, position)};
        helm.fix = motion.position;
    }
}

void hand_over_ship(World& world, Ship& ship) {
    if (ship.home && ship.role != Role::navy && same_side(world, ship, world.port(ship.home))) {
        Port& home = world.port(ship.home);
        check_in(home, ship);
        if (port_of(world, ship) != home.id || !ship.doing<Idle>())
            check_out(world, home, ship, ticks_per_day);
    }
    if (ship.role == Role::privateer && ship.commission_until == 0) {
        ship.commission_until = world.now() + days(world.rules.navy.commission_days);
    }
    follow_order(world, ship);
}

}  // namespace spindrift::sim
