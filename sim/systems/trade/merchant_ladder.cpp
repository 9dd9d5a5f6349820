#include "sim/systems/trade/merchant_ladder.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/voyages.hpp"

namespace spindrift::sim {
namespace {

constexpr double out_of_sight = 1.3;  // times the range at which she first runs
constexpr double worried_food_days = 0.4;
constexpr double larder_range = 5000;

struct Outlook {
    const World& world;
    const Ship& ship;
    Vec2 here;
};

// The nearest friendly port that the raider does not stand between her and. Chosen afresh each time, so a
// bolt-hole that is cut off is given up.
PortId refuge_from(const Outlook& outlook, Vec2 raider) {
    return nearest_port(outlook.world, outlook.here, outlook.world.rules.combat.refuge_range,
                        [&](PortId port) {
                            const Vec2 there = outlook.world.position(port);
                            return distance_squared(there, outlook.here) < distance_squared(there, raider) &&
                                   !believed_hostile(outlook.world, outlook.ship, port);
                        });
}

Verdict drift(const Outlook& outlook) {
    const auto* adrift = outlook.ship.doing<Adrift>();
    if (adrift == nullptr || outlook.world.now() >= adrift->until) return std::nullopt;
    return Order{*adrift, outlook.ship.decision};
}

// With bread for a hungry town, or after days of dodging, she will risk a raider that has not yet come for
// her.
bool must_pass(const Outlook& outlook) {
    const Ship& ship = outlook.ship;
    const Decision& plan = ship.voyage.plan;
    if (plan.reason == Reason::fetch_food && plan.weighed[0].value < 1 + ship.captain.boldness) return true;
    return in_days(outlook.world.now() - ship.voyage.departed) >
           outlook.world.rules.combat.dodging_days * (1.5 - ship.captain.boldness);
}

Verdict evade(const Outlook& outlook) {
    const auto& [world, ship, here] = outlook;
    const Ship* raider = world.find(ship.threat);
    if (raider == nullptr || world.now() < ship.respite_until) return std::nullopt;
    const double range = distance(here, world.position(*raider));
    if (!hostile(world, ship, *raider) || range > world.rules.combat.evade_range * out_of_sight)
        return std::nullopt;

    // A raider that is crippled, running or falling astern is watched, and no more.
    const bool chased = world.helm(*raider).engaged == ship.handle.slot;
    const bool ahead = dot(world.position(*raider) - here, world.helm(ship).heading) > 0.3 * range;
    const bool harmless = raider->doing<HoveTo>() || raider->doing<Fleeing>() || raider->doing<Sailing>() ||
                          raider->unrest.risen();
    if (!chased && (harmless || (!ahead && !ship.doing<Fleeing>()))) return std::nullopt;

    const double chances = odds(world, ship, *raider);
    const double wanted = odds_wanted(world.rules, ship.captain);
    Decision why{Reason::evade_raider,
                 {{{Figure::distance, range}, {Figure::odds, chances}, {Figure::odds_wanted, wanted}}},
                 {},
                 raider->handle.id};
    const bool can_stand = guns(world.rules, ship) >= world.rules.combat.standing_guns && chances >= wanted;
    if (can_stand || (!chased && must_pass(outlook))) {
        why.reason = can_stand ? Reason::stand_and_fight : Reason::run_blockade;
        return Order{next_leg(world, ship).activity, why};
    }
    why.port = refuge_from(outlook, world.position(*raider));
    return Order{Fleeing{raider->handle, why.port}, why};
}

Verdict lie_to_and_mend(const Outlook& outlook) {
    const auto& [world, ship, here] = outlook;
    if (!ship.doing<HoveTo>() && lesser(ship.hull, ship.rig) >= world.rules.sailing.crippled)
        return std::nullopt;
    const auto open = [&](PortId port) { return !believed_hostile(world, ship, port); };
    return heave_to(world, ship, nearest_port(world, here, world.rules.sailing.stranded_distance, open));
}

Verdict seek_larder(const Outlook& outlook) {
    const auto& [world, ship, here] = outlook;
    const double larder = crew_food_days(world.rules, ship);
    if (larder >= worried_food_days * (1.2 - ship.captain.boldness)) return std::nullopt;
    // With an empty purse only her own port will feed her.
    const PortId port = nearest_port(world, here, larder_range, [&](PortId other) {
        const Belief belief = belief_of(world, ship.book, other);
        const bool spares_food = belief.food_days() > world.rules.crews.town_reserve_days + 0.5;
        return !believed_hostile(world, ship, other) && spares_food &&
               (other == ship.home || ship.gold >= belief.price(Good::food));
    });
    if (!port) return std::nullopt;
    return Order{Sailing{port}, {Reason::seek_larder, {{{Figure::food_days, larder}}}, port}};
}

Verdict go_on_assisting(const Outlook& outlook) {
    const auto* assisting = outlook.ship.doing<Assisting>();
    if (assisting == nullptr || !outlook.world.afloat(assisting->stricken)) return std::nullopt;
    return Order{*assisting, outlook.ship.decision};
}

Verdict press_on(const Outlook& outlook) {
    const Ship& ship = outlook.ship;
    const Reason reason = ship.decision.reason;
    const bool diverted =
        reason == Reason::seek_larder || reason == Reason::stand_and_fight || reason == Reason::run_blockade;
    if (ship.doing<Sailing>() && !diverted) return std::nullopt;
    return next_leg(outlook.world, ship);
}

// First match wins: her hide, then her hull, then her crew, then other people's troubles, then her business.
constexpr std::array merchant_ladder{drift, evade, lie_to_and_mend, seek_larder, go_on_assisting, press_on};

}  // namespace

Verdict merchant_verdict(const World& world, const Ship& ship) {
    return first_match(merchant_ladder, Outlook{world, ship, world.position(ship)});
}

}  // namespace spindrift::sim
