#include "sim/mechanics/ships/roster.hpp"

#include <algorithm>

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/names.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

void count_in(Derived& derived, const Ship& ship) {
    derived.slot_roles[ship.handle.slot] = static_cast<SlotRole>(ship.role);
    ++derived.afloat[ship.role];
    if (is_ports_own(ship)) ++derived.hulls[ship.home.value];
}

void count_out(Derived& derived, const Ship& ship) {
    derived.slot_roles[ship.handle.slot] = SlotRole::vacant;
    --derived.afloat[ship.role];
    if (is_ports_own(ship)) --derived.hulls[ship.home.value];
}

std::uint32_t ships_afloat(const World& world) {
    std::uint32_t count = 0;
    for (const std::uint32_t of_role : world.derived.afloat) count += of_role;
    return count - world.derived.afloat[Role::navy];
}

Slot claim_slot(World& world) {
    Derived& derived = world.derived;
    if (!derived.vacant_slots.empty()) {
        const Slot slot = derived.vacant_slots.back();
        derived.vacant_slots.pop_back();
        return slot;
    }
    world.state.motions.emplace_back();
    world.state.helms.emplace_back();
    world.state.ships.emplace_back();
    derived.slot_roles.push_back(SlotRole::vacant);
    derived.traffic.next.push_back(no_slot);
    derived.warship_traffic.next.push_back(no_slot);
    return static_cast<Slot>(world.state.ships.size() - 1);
}

void put_to_sea(World& world, Launch& launch) {
    const Slot slot = claim_slot(world);
    Ship& ship = world.state.ships[slot] = std::move(launch.ship);
    ship.handle.slot = slot;
    count_in(world.derived, ship);
    world.derived.by_id.push_back(ship.handle);
    if (launch.moored_at) {
        const Island& island = world.island(launch.moored_at);
        lay_at_berth(world, slot, launch.moored_at, island.position + island.harbour);
    } else {
        world.state.motions[slot].position = open_water(world, launch.position);
        join_traffic(world, slot);
    }
    if (ship.home && ship.home == launch.moored_at && !ship.player && ship.role != Role::navy)
        world.port(ship.home).fleet.push_back({ship.handle, ship.name, ship.hull_class});
    follow_order(world, ship);
}

void strike_off(World& world, Slot slot) {
    Derived& derived = world.derived;
    derived.by_id.erase(
        std::ranges::lower_bound(derived.by_id, world.state.ships[slot].handle.id, {}, &ShipHandle::id));
    derived.vacant_slots.insert(std::ranges::lower_bound(derived.vacant_slots, slot, std::greater{}), slot);
    world.state.motions[slot] = {};
    world.state.helms[slot] = {};
    world.state.ships[slot] = {};
}

}  // namespace

Launch& launch(World& world, Role role, HullClass hull_class, PortId home, PortId moored_at) {
    Launch& launch = world.derived.launches.emplace_back();
    launch.moored_at = moored_at;
    Ship& ship = launch.ship;
    ship.handle.id = ShipId{world.state.ships_born++};
    ship.role = role;
    ship.hull_class = hull_class;
    ship.home = home;
    ship.captain = role == Role::pirate ? new_pirate_captain(world) : new_captain(world);
    ship.name = ship_name(world.state.seed, ship.handle.id);
    if (home) {
        ship.rumour = world.port(home).rumour;
        ship.flag = flag_of(world, world.port(home));
    }
    ship.launched = world.now();
    ship.voyage.departed = world.now();
    return launch;
}

Ship& launch_warship(World& world, Port& yard, HullClass hull_class) {
    Ship& ship = launch(world, Role::navy, hull_class, yard.fealty.capital, yard.id).ship;
    ship.flag = flag_of(world, yard);
    ship.foes = yard.fealty.foes;
    from_source(world.state.ledger[Flow::made].goods[Good::weapons], ship.stores[Good::weapons],
                world.rules.hulls[hull_class].guns);
    return ship;
}

void lose_ship(World& world, Ship& ship, Facts how) {
    double sunk_mail = 0;
    lose_mail(world, ship, sunk_mail, Cause::foundered);
    how.ship = &ship;
    how.gold = ship.gold;
    announce(world, EventKind::ship_lost, how);

    double drowned = 0;
    for (Company& company : ship.troops)
        drowned += to_sink(world.state.ledger[Flow::lost_at_sea].people, company.men, company.men);
    if (drowned > 0)
        announce(world, EventKind::troops_drowned,
                 {.ship = &ship, .amount = drowned, .realm = world.find(ship.troops.front().realm)});
    Tally& lost = world.state.ledger[Flow::lost_at_sea];
    for (const Good good : every<Good>) {
        to_sink(lost.goods[good], ship.cargo[good], ship.cargo[good]);
        to_sink(lost.goods[good], ship.stores[good], ship.stores[good]);
    }
    to_sink(lost.gold, ship.gold, ship.gold);
    to_sink(lost.gold, ship.bounty, ship.bounty);
    to_sink(lost.gold, sunk_mail, sunk_mail);
    to_sink(lost.people, ship.passengers, ship.passengers);

    Helm& helm = world.helm(ship);
    if (!helm.moored) leave_traffic(world, ship.handle.slot);
    leave_harbour(world, helm);
    count_out(world.derived, ship);
    world.derived.wrecks.push_back(ship.handle.slot);
}

void pay_off(World& world, Ship& ship, Port& port) {
    for (Company& company : std::exchange(ship.troops, {})) port.companies.push_back(std::move(company));
    for (const Good good : cargo_goods) land(port, ship.stores, good, ship.stores[good], Flow::provisions);
    discharge(ship, port, Flow::imports, Flow::purses);
    lose_ship(world, ship, {.port = &port, .cause = Cause::paid_off});
}

void commit_roster(World& world) {
    for (const Slot slot : world.derived.wrecks) strike_off(world, slot);
    world.derived.wrecks.clear();
    for (Launch& launch : world.derived.launches) put_to_sea(world, launch);
    world.derived.launches.clear();
}

void rebuild_roster(World& world) {
    Derived& derived = world.derived;
    const auto& ships = world.state.ships;
    derived.slot_roles.assign(ships.size(), SlotRole::vacant);
    derived.hulls.assign(world.state.ports.size(), 0);
    derived.afloat = {};
    derived.by_id.clear();
    derived.vacant_slots.clear();
    for (auto slot = static_cast<Slot>(ships.size()); slot-- > 0;) {
        if (ships[slot].handle) {
            count_in(derived, ships[slot]);
            derived.by_id.push_back(ships[slot].handle);
        } else {
            derived.vacant_slots.push_back(slot);
        }
    }
    std::ranges::sort(derived.by_id, {}, &ShipHandle::id);
    derived.havens = static_cast<std::uint32_t>(std::ranges::count_if(world.state.ports, &Port::is_haven));
}

void set_owner(World& world, Ship& ship, PlayerId player) {
    const bool launched = world.afloat(ship.handle);
    if (launched) count_out(world.derived, ship);
    ship.player = player;
    ship.by_hand = static_cast<bool>(player);
    ship.striking = false;
    ship.aim = Aim::usual;
    if (launched) count_in(world.derived, ship);
}

void change_flag(World& world, Ship& ship, Role role, PortId home) {
    lose_mail(world, ship, ship.gold, Cause::seized);
    if (home != ship.home) ship.flag = {};
    ship.flags_seen.clear();
    if (home != ship.home) ship.foes.clear();
    ship.colours = Colours::national;
    ship.squadron = {};
    // Soldiers aboard are soldiers no more.
    for (Company& company : std::exchange(ship.troops, {}))
        transfer(company.men, ship.passengers, company.men);
    const PortId here = port_of(world, ship);
    if (here && here == ship.home && here != home) {
        std::erase_if(world.port(here).fleet,
                      [&](const FleetEntry& entry) { return entry.ship == ship.handle; });
    }
    if (!here) leave_traffic(world, ship.handle.slot);
    count_out(world.derived, ship);
    ship.role = role;
    ship.home = home;
    count_in(world.derived, ship);
    if (!here) join_traffic(world, ship.handle.slot);
    ship.voyage = {.departed = world.now()};
    ship.threat = ship.robbed_by = {};
    ship.convoy = {};
    ship.station = {};
    ship.station_until = 0;
    ship.friends.clear();
    ship.word.clear();
    ship.unrest = {};
    if (role != Role::pirate) to_sink(world.state.ledger[Flow::wages].gold, ship.bounty, ship.bounty);
    give_order(world, ship, {Idle{world.now()}});
}

void raise_black_flag(World& world, Ship& ship, bool keeps_captain) {
    const PortId old_home = ship.home;
    change_flag(world, ship, Role::pirate, {});
    if (keeps_captain) {
        ship.captain.boldness = lerp(ship.captain.boldness, 1, 0.2);
        ship.captain.greed = lerp(ship.captain.greed, 1, 0.2);
    } else {
        ship.captain = new_pirate_captain(world);
    }
    // Whatever was cargo is now the crew's own.
    const double gun_ports = world.rules.hulls[ship.hull_class].guns - ship.stores[Good::weapons];
    transfer(ship.cargo[Good::weapons], ship.stores[Good::weapons], gun_ports);
    if (old_home && old_home == port_of(world, ship)) hear_of_havens(world, ship, world.port(old_home).book);
    ship.morale = world.rules.crews.morale_after;
}

bool sea_has_room(const World& world) {
    return ships_afloat(world) <
           world.rules.fleets.hulls_per_island * static_cast<double>(world.state.first_ports());
}

bool is_last_hull(const World& world, const Ship& ship) {
    return is_ports_own(ship) && world.derived.hulls[ship.home.value] <= 1;
}

FleetEntry* find_entry(Port& port, ShipId ship) {
    const auto found =
        std::ranges::find(port.fleet, ship, [](const FleetEntry& entry) { return entry.ship.id; });
    return found == port.fleet.end() ? nullptr : &*found;
}

Ship* idle_merchant(World& world, const Port& port) {
    for (const FleetEntry& entry : port.fleet) {
        Ship* ship = entry.due == never ? world.find(entry.ship) : nullptr;
        if (ship != nullptr && ship->role == Role::merchant && ship->doing<Idle>() &&
            port_of(world, *ship) == port.id) {
            return ship;
        }
    }
    return nullptr;
}

}  // namespace spindrift::sim
