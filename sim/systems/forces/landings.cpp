#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/combat/blockades.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/state/allegiance.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/forces/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double boat_range = 130;                // from the shore
constexpr Tick longest_wait = ticks_per_day / 2;  // for the other transports

bool is_inshore(const World& world, const Ship& ship, PortId port) {
    return ship.doing<Landing>() &&
           within(world.position(ship), world.position(port), world.island(port).shore + boat_range);
}

// A port that has had word of the peace sends out a boat with it.
void parley(World& world, Squadron& squadron, const Port& port) {
    const RealmId theirs = port.fealty.realm;
    if (std::ranges::count(port.fealty.statutes.truces, squadron.realm) == 0 ||
        war_between(world, squadron.realm, theirs) != nullptr)
        return;
    for (const ShipHandle ship : squadron.ships) std::erase(world.find(ship)->foes, theirs);
}

// They go in together, or they would be beaten one boatload at a time.
void land_troops(World& world, Squadron& squadron, Port& port) {
    std::vector<Ship*> inshore;
    bool awaited = false;
    for (const ShipHandle handle : squadron.ships) {
        Ship& ship = *world.find(handle);
        if (ship.troops.empty()) continue;
        if (is_inshore(world, ship, port.id)) inshore.push_back(&ship);
        awaited = awaited || !is_inshore(world, ship, port.id);
    }
    if (inshore.empty() || (awaited && world.now() - inshore.front()->decision.tick < longest_wait)) return;
    double men = 0;
    for (Ship* ship : inshore) {
        for (Company& company : std::exchange(ship->troops, {})) {
            men += company.men;
            company.landed = world.now();
            company.rallying = port.id != squadron.base;
            company.dug_in = company.stray_days = 0;
            port.companies.push_back(std::move(company));
        }
    }
    squadron.landed = true;
    if (port.fealty.realm != squadron.realm) note_assault(world, port, squadron.realm);
    announce(world, EventKind::troops_landed,
             {.port = &port,
              .ship = inshore.front(),
              .amount = men,
              .realm = world.find(squadron.realm),
              .war = war_between(world, squadron.realm, squadron.journal.foe)});
}

// Returns whether any transport still has room.
bool take_off_troops(World& world, const Squadron& squadron, Port& port, const auto& is_ours) {
    bool room = false;
    for (const ShipHandle handle : squadron.ships) {
        Ship& ship = *world.find(handle);
        const auto has_room = [&] {
            return static_cast<double>(ship.troops.size()) + 1 <=
                   world.rules.hulls[ship.hull_class].companies;
        };
        while (has_room() && is_inshore(world, ship, port.id)) {
            const auto company = std::ranges::find_if(port.companies, is_ours);
            if (company == port.companies.end()) break;
            ship.troops.push_back(std::move(*company));
            port.companies.erase(company);
        }
        room = room || has_room();
    }
    return room;
}

void see_to_landing(World& world, Squadron& squadron, const Ship& flagship, Port& port) {
    const auto is_ours = [&](const Company& company) {
        return company.realm == squadron.realm && !company.levy;
    };
    squadron.landed = std::ranges::any_of(port.companies, is_ours);
    if (needs_troops(squadron, flagship, port)) {
        land_troops(world, squadron, port);
        const bool aboard = std::ranges::any_of(
            squadron.ships, [&](ShipHandle ship) { return !world.find(ship)->troops.empty(); });
        if (!squadron.landed && !aboard) squadron.done = Cause::repulsed;
    } else if (!squadron.landed || !take_off_troops(world, squadron, port, is_ours)) {
        squadron.landed = false;
        squadron.done = Cause::task_done;
    }
}

}  // namespace

void work_station(World& world, Squadron& squadron) {
    Port& port = world.port(squadron.orders.port);
    Ship& flagship = *world.find(squadron.ships.front());
    const Task task = squadron.orders.task;
    Journal& journal = squadron.journal;
    if (task == Task::settle || task == Task::proclaim) {
        const auto carrier = std::ranges::find_if(
            squadron.ships, [&](ShipHandle ship) { return world.find(ship)->passengers > 0; });
        if (carrier != squadron.ships.end() && !is_inshore(world, flagship, port.id)) return;
        if (carrier != squadron.ships.end())
            journal.isle = land_settlers(world, *world.find(*carrier), port, task == Task::proclaim);
        squadron.done = Cause::task_done;
        return;
    }
    parley(world, squadron, port);
    journal.sightings = {flag_of(world, port)};
    journal.taken = port.fealty.occupier == squadron.realm;
    journal.besieging = port.is_besieged(world.now());
    const bool enemy = !port.is_haven() && takes_for_enemy(flagship, port);
    if (enemy && !is_transport(world.rules, flagship.hull_class) &&
        flagship.decision.reason != Reason::give_battle) {
        note_assault(world, port, squadron.realm);
        press_blockade(world, flagship, port, in_days(order_period));
    }
    if (task == Task::land) see_to_landing(world, squadron, flagship, port);
    if (task == Task::blockade && !enemy) squadron.done = Cause::task_done;
}

}  // namespace spindrift::sim
