#include "sim/systems/trade/merchant_ladder.hpp"

#include <algorithm>
#include <vector>

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ships/flight.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/traffic.hpp"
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

struct Raiders {
    std::vector<Vec2> positions;    // of all that could do her harm
    const Ship* gravest = nullptr;  // the nearest that is after her, or else the nearest in her way
    bool chased = false;
};

Raiders raiders_in_sight(const Outlook& outlook) {
    const World& world = outlook.world;
    const Ship& ship = outlook.ship;
    Raiders raiders;
    double nearest = 0;
    each_warship_near(world, outlook.here, world.rules.combat.evade_range * out_of_sight, [&](Slot slot) {
        const Ship& raider = world.state.ships[slot];
        if (!takes_for_enemy(ship, raider) || is_harmless(raider)) return;
        raiders.positions.push_back(world.position(raider));
        const double range = distance(world.position(raider), outlook.here);
        const bool chased = world.helm(raider).engaged == ship.handle.slot;
        if (!menaces(world, raider, ship) || (raiders.chased && !chased)) return;
        if (raiders.gravest != nullptr && chased == raiders.chased && range >= nearest) return;
        raiders.gravest = &raider;
        raiders.chased = chased;
        nearest = range;
    });
    return raiders;
}

// The nearest friendly port that no raider stands between her and. Chosen afresh each time, so a bolt-hole
// that is cut off is given up.
PortId refuge_from(const Outlook& outlook, const Raiders& raiders) {
    return nearest_port(
        outlook.world, outlook.here, outlook.world.rules.combat.refuge_range, [&](PortId port) {
            const Vec2 there = outlook.world.position(port);
            const auto cuts_off = [&](Vec2 raider) {
                return distance_squared(there, raider) <= distance_squared(there, outlook.here);
            };
            return std::ranges::none_of(raiders.positions, cuts_off) &&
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

// Armed, and with the odds, she goes for a raider that has set upon her convoy.
Verdict cover_consort(const Outlook& outlook) {
    const auto& [world, ship, here] = outlook;
    const Ship* raider = ship.convoy.commodore ? world.find(ship.threat) : nullptr;
    if (raider == nullptr || world.now() < ship.respite_until || !hostile(world, ship, *raider) ||
        guns(world.rules, ship) < world.rules.combat.standing_guns)
        return std::nullopt;
    const Slot prey = world.helm(*raider).engaged;
    if (prey == no_slot || prey == ship.handle.slot || !in_convoy(ship, world.state.ships[prey]) ||
        !within(here, world.position(*raider), world.rules.combat.evade_range))
        return std::nullopt;
    const double chances = odds(world, ship, *raider);
    const double wanted = odds_wanted(world.rules, ship.captain);
    if (chances < wanted) return std::nullopt;
    return Order{Chasing{raider->handle, world.now()},
                 {Reason::cover_consort,
                  {{{Figure::odds, chances}, {Figure::odds_wanted, wanted}}},
                  {},
                  raider->handle.id}};
}

Verdict evade(const Outlook& outlook) {
    const auto& [world, ship, here] = outlook;
    if (!ship.threat || world.now() < ship.respite_until) return std::nullopt;
    // Her lookout keeps a menace in view before any other sail, so with none there is no need to count them.
    const Ship* watched = world.find(ship.threat);
    if (watched != nullptr && !menaces(world, *watched, ship)) return std::nullopt;
    const Raiders raiders = raiders_in_sight(outlook);
    const Ship* raider = raiders.gravest;
    if (raider == nullptr) return std::nullopt;

    const double range = distance(here, world.position(*raider));
    const double chances = odds(world, ship, *raider);
    const double wanted = odds_wanted(world.rules, ship.captain);
    Decision why{Reason::evade_raider,
                 {{{Figure::distance, range}, {Figure::odds, chances}, {Figure::odds_wanted, wanted}}},
                 {},
                 raider->handle.id};
    const bool armed = guns(world.rules, ship) >= world.rules.combat.standing_guns || ship.convoy.commodore;
    const bool can_stand = armed && chances >= wanted;
    if (can_stand || (!raiders.chased && must_pass(outlook))) {
        why.reason = can_stand ? Reason::stand_and_fight : Reason::run_blockade;
        return Order{next_leg(world, ship).activity, why};
    }
    why.port = refuge_from(outlook, raiders);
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
constexpr std::array merchant_ladder{drift,       cover_consort,   evade,   lie_to_and_mend,
                                     seek_larder, go_on_assisting, press_on};

}  // namespace

Verdict merchant_verdict(const World& world, const Ship& ship) {
    return first_match(merchant_ladder, Outlook{world, ship, world.position(ship)});
}

}  // namespace spindrift::sim
