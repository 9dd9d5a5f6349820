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

void fetch_landmarks(const World& world, Slot slot) {
    const IslandIndex& index = world.derived.landmarks;
    fetch(world.state.ships[slot].book);
    index.grid.each_row_near(world.state.motions[slot].position, world.rules.knowledge.sight_range,
                             [&](std::uint32_t first, std::uint32_t) { fetch(index.starts[first]); });
}

void fetch_sights(const World& world, Slot slot) {
    bool any = false;
    each_island_near(world, world.state.motions[slot].position, world.rules.knowledge.sight_range,
                     [&](const Hazard& island) {
                         const Port& port = world.port(island.port);
                         fetch(port.id, port.stock[Good::food], port.prosperity, port.danger, port.works,
                               port.fealty);
                         any = true;
                     });
    if (any) fetch_all(world.state.ships[slot].book);
}

void sight_islands(World& world, Slot slot) {
    each_island_near(
        world, world.state.motions[slot].position, world.rules.knowledge.sight_range,
        [&](const Hazard& island) { sight_port(world, world.state.ships[slot], world.port(island.port)); });
}

bool has_enemies(const Ship& warship) {
    return warship.role == Role::pirate || !warship.foes.empty();
}

void fetch_waters_about(const World& world, Slot slot) {
    if (has_enemies(world.state.ships[slot]))
        fetch_cells(world.derived.traffic, world.state.motions[slot].position,
                    world.rules.combat.evade_range);
}

// Warships are few, so each shows herself to the merchants about her rather than every merchant searching.
void alarm_merchants(World& world, Slot slot) {
    if (world.state.helms[slot].moored) return;
    const Ship& warship = world.state.ships[slot];
    if (!has_enemies(warship)) return;
    const Vec2 here = world.position(warship);
    Ship* witness = nullptr;
    each_ship_near(world, here, world.rules.combat.evade_range, [&](Slot other) {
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
    const auto& roles = world.derived.slot_roles;
    each_slot<sighting_period, 2>(
        world, [&](Slot slot) { return roles[slot] != SlotRole::vacant && !world.state.helms[slot].moored; },
        fetch_landmarks, fetch_sights, sight_islands);
    each_slot<order_period, 2>(
        world, [&](Slot slot) { return roles[slot] != SlotRole::vacant && is_warship(world, slot); },
        fetch_aspect, fetch_waters_about, alarm_merchants);
}

void reckon_voyages(World& world) {
    each_port<ticks_per_day>(world, review_books);
    each_ship<ticks_per_day>(world, [](World& sea, Ship& ship) {
        forget_stale(sea, ship.book);
        fade(sea.rules, ship.rumour);
    });
}

}  // namespace spindrift::sim
