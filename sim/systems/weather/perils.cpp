#include "sim/systems/weather/weather.hpp"

#include <vector>

#include "sim/lanes/waters.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick storm_period = 20;
constexpr Tick leak_period = 120;
constexpr double seamanship_shelter = 0.5;
constexpr double barely_afloat = 0.05;

// Returns whether she went down.
bool founder(World& world, Ship& ship, const Facts& how) {
    if (is_last_hull(world, ship)) {
        ship.hull = greater(ship.hull, barely_afloat);
        return false;
    }
    lose_ship(world, ship, how);
    return true;
}

void ride_out(World& world, Ship& ship, const Storm& storm) {
    const auto& rules = world.rules.weather;
    const double exposure = storm.intensity * in_days(storm_period) *
                            (1 - seamanship_shelter * ship.captain.seamanship) / ship.fittings.seaworthiness;
    damage(world, ship, rules.storm_hull_per_day * exposure, rules.storm_rig_per_day * exposure);
    train(world, ship, &Captain::seamanship,
          world.rules.captains.storm_experience * in_seconds(storm_period) / 10);

    Dice dice = world.dice("storm", ship.handle.id.value);
    const bool knocked_down = ship.hull <= 0 || dice.chance(rules.knockdowns_per_day * exposure);
    if (knocked_down &&
        founder(world, ship, {.cause = Cause::storm, .subject = storm.name, .others = {party_of(storm)}}))
        return;
    if (ship.role == Role::merchant && ship.doing<Sailing>() &&
        dice.chance(rules.adrift_per_day * exposure)) {
        const Tick until = world.now() + days(rules.adrift_days * dice.between(0.3, 1));
        give_order(world, ship,
                   {Adrift{until},
                    {.reason = Reason::storm_driven,
                     .weighed = {{{Figure::hull, ship.hull}}},
                     .other = subject_of(storm)}});
        announce(world, EventKind::blown_adrift,
                 {.ship = &ship, .subject = storm.name, .others = {party_of(storm)}});
    }
}

void tend_leaks(World& world, Ship& ship) {
    const Helm& helm = world.helm(ship);
    if (helm.moored) return;
    const auto& rules = world.rules.sailing;
    double risk = rules.foundering * helm.pace * in_seconds(leak_period) / 1000;
    if (ship.doing<Adrift>() || ship.doing<HoveTo>()) {
        risk += rules.adrift_foundering * in_days(leak_period);
        jury_rig(world, ship, in_days(leak_period));
    }
    if (world.dice("founder", ship.handle.id.value)
            .chance(risk * (1 + rules.leak_factor * (1 - ship.hull)) / ship.fittings.seaworthiness) &&
        !on_lane(world, world.position(ship))) {
        founder(world, ship, {.cause = Cause::foundered});
    }
}

}  // namespace

void batter_ships(World& world) {
    std::vector<Slot> caught;
    for (const Storm& storm : world.state.weather.storms) {
        if ((world.now() + storm.id) % storm_period != 0) continue;
        caught.clear();
        each_slot_near(world, storm.position, storm.radius, [&](Slot slot) { caught.push_back(slot); });
        for (const Slot slot : caught) ride_out(world, world.state.ships[slot], storm);
    }
    each_ship<leak_period>(world, tend_leaks);
}

}  // namespace spindrift::sim
