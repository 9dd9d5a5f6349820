#include "sim/systems/knowledge/knowledge.hpp"

#include <vector>

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ships/flight.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

// A ship sails about a lookout's range in this time.
constexpr Tick sighting_period = 100;

void sight_islands(World& world, Slot slot) {
    const auto& ships = world.state.ships;
    if (const std::size_t later = slot + 2 * sighting_period; later < ships.size()) fetch(ships[later].book);
    if (const std::size_t next = slot + sighting_period; next < ships.size()) fetch_all(ships[next].book);
    if (world.state.helms[slot].moored) return;
    each_island_near(
        world, world.state.motions[slot].position, world.rules.knowledge.sight_range,
        [&](const Hazard& island) { sight_port(world, world.state.ships[slot], world.port(island.port)); });
}

// Warships are few, so each shows herself to the merchants about her rather than every merchant searching.
void alarm_merchants(World& world, Slot slot) {
    if (!is_warship(world, slot) || world.state.helms[slot].moored) return;
    const Ship& warship = world.state.ships[slot];
    if (warship.role != Role::pirate && warship.foes.empty()) return;
    const Vec2 here = world.position(warship);
    Ship* witness = nullptr;
    each_slot_near(world, here, world.rules.combat.evade_range, [&](Slot other) {
        Ship& merchant = world.state.ships[other];
        if (is_warship(world, other)) return;
        if (world.helm(warship).engaged == other) learn_of_enemy(merchant, Allegiance(warship).realm);
        if (!takes_for_enemy(merchant, warship)) return;
        const Ship* known = world.find(merchant.threat);
        const Vec2 there = world.position(merchant);
        const auto concern = [&](const Ship& raider) {
            return std::pair(menaces(world, raider, merchant),
                             -distance_squared(world.position(raider), there));
        };
        if (known == nullptr || (known != &warship && concern(warship) > concern(*known)))
            merchant.threat = warship.handle;
        if (witness == nullptr ||
            distance_squared(here, there) < distance_squared(here, world.position(*witness)))
            witness = &merchant;
    });
    // Only the nearest sees enough of her to make a story of it.
    if (witness != nullptr && warship.role == Role::pirate)
        witness->rumour.raider_days += in_days(order_period);
}

void review_books(World& world, Port& port) {
    forget_stale(world, port.book);
    fade(world.rules, port.rumour);
    const auto overdue = [&](const FleetEntry& entry) { return entry.due <= world.now(); };
    for (const FleetEntry& entry : port.fleet) {
        if (!overdue(entry)) continue;
        if (port.is_haven()) ++port.rumour.losses;
        announce(world, EventKind::ship_overdue, {.port = &port}).ship = ShipActor{
            .id = entry.ship.id, .name = entry.name, .hull_class = entry.hull_class, .home = port.id};
    }
    std::erase_if(port.fleet, overdue);
}

}  // namespace

void keep_lookout(World& world) {
    each_slot<sighting_period>(world, sight_islands);
    each_slot<order_period>(world, alarm_merchants);
}

void reckon_voyages(World& world) {
    each_port<ticks_per_day>(world, review_books);
    each_ship<ticks_per_day>(world, [](World& sea, Ship& ship) {
        forget_stale(sea, ship.book);
        fade(sea.rules, ship.rumour);
    });
}

}  // namespace spindrift::sim
