#include "sim/systems/conflict/ladders.hpp"

#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

struct Outlook {
    const World& world;
    const Ship& ship;
    const Rules::NavyRules& rules;
    Vec2 here;

    [[nodiscard]] Order make_for_home(Reason reason, Weighed figure) const {
        return {Sailing{ship.home}, {reason, {{figure}}, ship.home}};
    }
};

Verdict keep_clear(const Outlook& outlook) {
    const Ship& ship = outlook.ship;
    if (outlook.world.now() >= ship.respite_until || ship.decision.reason != Reason::break_off)
        return std::nullopt;
    return outlook.make_for_home(Reason::break_off, {Figure::hull, ship.hull});
}

Verdict hunt(const Outlook& outlook) {
    const auto& [world, ship, rules, here] = outlook;
    // Fit or not, she finishes a fight that she is in, until her nerve goes.
    const bool fighting = world.now() - ship.last_broadside < seconds(3 * world.rules.combat.reload_seconds);
    if (!fighting &&
        (ship.hull < rules.resupply_hull || crew_food_days(world.rules, ship) < rules.resupply_food_days / 2))
        return std::nullopt;
    if (!fighting && world.now() < ship.respite_until) return std::nullopt;
    const Ship* quarry = nullptr;
    double nearest = 2 * rules.hunt_range;
    each_slot_near(world, here, rules.hunt_range, [&](Slot slot) {
        const Ship& enemy = world.state.ships[slot];
        const bool lawful_prize = ship.colours == Colours::marque && enemy.role == Role::merchant &&
                                  world.now() >= enemy.respite_until;
        if (!takes_for_enemy(ship, enemy) || (enemy.role != Role::pirate && !lawful_prize)) return;
        const std::uint32_t consorts = strikers(world, enemy, ship);
        const double range = distance(here, world.position(enemy));
        const bool outpaced = range > world.rules.combat.gun_range * 2 &&
                              best_speed(world.rules, enemy) > best_speed(world.rules, ship) &&
                              enemy.doing<Fleeing>();
        const double seeming = range / (consorts > 0 ? rules.consort_appeal : 1);
        if (outpaced || consorts >= world.rules.combat.most_strikers || seeming >= nearest) return;
        quarry = &enemy;
        nearest = seeming;
    });
    if (quarry == nullptr) return std::nullopt;
    const double chances = odds(world, ship, *quarry);
    const double wanted = odds_wanted(world.rules, ship.captain);
    if (quarry->role != Role::pirate) {
        if (chances < wanted) return std::nullopt;
        return chase(world, ship, *quarry,
                     {Reason::hunt_enemy,
                      {{{Figure::distance, distance(here, world.position(*quarry))}}},
                      {},
                      quarry->handle.id});
    }
    Decision why{
        Reason::hunt_pirate,
        {{{Figure::odds, chances}, {Figure::odds_wanted, wanted}, {Figure::prize_value, quarry->bounty}}},
        {},
        quarry->handle.id};
    if (chances < wanted * rules.hopeless_odds) {
        why.reason = Reason::break_off;
        return Order{Fleeing{quarry->handle}, why};
    }
    if (fighting || chances >= wanted) return chase(world, ship, *quarry, why);
    if (ship.doing<Besieging>() || world.now() >= ship.commission_until) return std::nullopt;
    why.reason = Reason::shadow_pirate;
    return Order{Shadowing{quarry->handle}, why};
}

Verdict lie_to_and_mend(const Outlook& outlook) {
    return heave_to(outlook.world, outlook.ship, outlook.ship.home);
}

Verdict resupply(const Outlook& outlook) {
    const auto& [world, ship, rules, here] = outlook;
    const double larder = crew_food_days(world.rules, ship);
    if (larder < rules.resupply_food_days)
        return outlook.make_for_home(Reason::resupply, {Figure::food_days, larder});
    if (lesser(ship.hull, ship.rig) < rules.resupply_hull)
        return outlook.make_for_home(Reason::run_to_mend, {Figure::hull, lesser(ship.hull, ship.rig)});
    return std::nullopt;
}

// A siege is seen through, whatever the date on her commission.
Verdict besiege(const Outlook& outlook) {
    const auto& [world, ship, rules, here] = outlook;
    if (!ship.station || !belief_of(world, ship.book, ship.station).haven()) return std::nullopt;
    return Order{Besieging{ship.station},
                 {Reason::besiege_haven, {{{Figure::hull, ship.hull}}}, ship.station}};
}

Verdict escort(const Outlook& outlook) {
    const auto& [world, ship, rules, here] = outlook;
    if (world.now() >= ship.commission_until) return std::nullopt;
    return escort_convoy(world, ship, ship.station ? ship.station : ship.home);
}

Verdict patrol(const Outlook& outlook) {
    const auto& [world, ship, rules, here] = outlook;
    if (world.now() >= ship.commission_until)
        return outlook.make_for_home(Reason::stand_down, {Figure::days_left, 0});
    const PortId port = ship.station ? ship.station : ship.home;
    const double danger = belief_of(world, ship.book, port).danger();
    return Order{
        Patrolling{port, ship.commission_until},
        {Reason::patrol,
         {{{Figure::danger, danger}, {Figure::days_left, in_days(ship.commission_until - world.now())}}},
         port}};
}

constexpr std::array privateer_ladder{keep_clear, hunt, lie_to_and_mend, resupply, besiege, escort, patrol};

}  // namespace

Order privateer_order(const World& world, const Ship& ship) {
    return first_match(privateer_ladder, Outlook{world, ship, world.rules.navy, world.position(ship)})
        .value_or(Order{});
}

}  // namespace spindrift::sim
