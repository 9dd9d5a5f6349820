#include "sim/systems/conflict/ladders.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/combat/convoys.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/haunts.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

// What a raider can see from her masthead, and what she remembers.
struct Outlook {
    const World& world;
    const Ship& ship;
    const Rules::PiracyRules& rules;
    Vec2 here;
    double larder = 0;  // days
    PortId haven;       // the nearest that she knows of
    double to_haven = 0;

    [[nodiscard]] bool hungry() const { return larder < rules.hungry_days; }
    [[nodiscard]] bool starving() const { return larder < rules.hungry_days * rules.starving_share; }
    [[nodiscard]] bool crippled() const {
        return ship.hull < flee_hull(world.rules, ship.captain) || ship.rig < world.rules.sailing.crippled;
    }
    // One who only calls there to sell her loot owes it nothing.
    [[nodiscard]] bool guards_her_haven() const {
        return haven && haven == ship.home && to_haven < rules.defence_range && !crippled();
    }
    [[nodiscard]] bool needs_timber() const { return crippled() && !can_jury_rig(world.rules, ship); }
    [[nodiscard]] bool believed_hostile(PortId port) const {
        return sim::believed_hostile(world, ship, port);
    }
    [[nodiscard]] Order make_for_haven(Reason reason, Weighed figure) const {
        return {Sailing{haven}, {reason, {{figure, {Figure::distance, to_haven}}}, haven}};
    }
};

Outlook look_about(const World& world, const Ship& ship) {
    Outlook outlook{world,
                    ship,
                    world.rules.piracy,
                    world.position(ship),
                    crew_food_days(world.rules, ship),
                    {},
                    world.rules.piracy.haven_range};
    for (const Report& report : ship.book) {
        if (!report.haven || !within(outlook.here, world.position(report.port), outlook.to_haven)) continue;
        outlook.haven = report.port;
        outlook.to_haven = distance(outlook.here, world.position(report.port));
    }
    return outlook;
}

Decision weigh_fight(const Outlook& outlook, const Ship& foe, Reason if_willing, Reason if_not) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    const double chances = odds(world, ship, foe);
    const double wanted = odds_wanted(world.rules, ship.captain);
    const bool willing = chances >= wanted && ship.hull >= flee_hull(world.rules, ship.captain);
    return {willing ? if_willing : if_not,
            {{{Figure::odds, chances}, {Figure::odds_wanted, wanted}, {Figure::hull, ship.hull}}},
            {},
            foe.handle.id};
}

Verdict answer_hunter(const Outlook& outlook) {
    // Off her own den she is a defender, and the next rung decides.
    if (outlook.guards_her_haven()) return std::nullopt;
    // Once running she keeps on until she is well clear.
    const double range =
        outlook.rules.hunter_range * (outlook.ship.doing<Fleeing>() ? outlook.rules.flight_factor : 1);
    const Ship* hunter = nearest_threat(outlook.world, outlook.here, range, outlook.ship);
    if (hunter == nullptr) return std::nullopt;
    const Decision why = weigh_fight(outlook, *hunter, Reason::turn_on_hunter, Reason::flee_hunter);
    if (why.reason == Reason::turn_on_hunter) return chase(outlook.world, outlook.ship, *hunter, why);
    return Order{Fleeing{hunter->handle, outlook.haven}, why};
}

Verdict defend_haven(const Outlook& outlook) {
    if (!outlook.guards_her_haven()) return std::nullopt;
    const Ship* besieger =
        nearest_threat(outlook.world, outlook.here, outlook.rules.prey_range, outlook.ship);
    if (besieger == nullptr) return std::nullopt;
    const Decision why = weigh_fight(outlook, *besieger, Reason::defend_haven, Reason::shadow_besieger);
    if (why.reason == Reason::defend_haven) return chase(outlook.world, outlook.ship, *besieger, why);
    if (outlook.hungry())
        return outlook.make_for_haven(Reason::resupply, {Figure::food_days, outlook.larder});
    return Order{Shadowing{besieger->handle}, why};
}

// Newly turned, she goes in to be fitted out before anything else.
Verdict join_her_haven(const Outlook& outlook) {
    const Ship& ship = outlook.ship;
    if (ship.decision.reason != Reason::join_haven || !ship.home || outlook.believed_hostile(ship.home))
        return std::nullopt;
    return Order{Sailing{ship.home}, ship.decision};
}

Verdict lie_to_and_mend(const Outlook& outlook) {
    const World& world = outlook.world;
    Verdict verdict = heave_to(world, outlook.ship, outlook.haven);
    if (!verdict || outlook.ship.doing<HoveTo>()) return verdict;
    // She will not lie still close under a battery, and limps out from it first.
    const double too_near = world.rules.combat.shore_range * 0.55;
    const PortId battery = nearest_port(world, outlook.here, too_near,
                                        [&](PortId port) { return outlook.believed_hostile(port); });
    if (!battery) return verdict;
    verdict->why.reason = Reason::run_to_mend;
    const auto* cruising = outlook.ship.doing<Cruising>();
    const bool limping = cruising != nullptr && outlook.ship.decision.reason == Reason::run_to_mend &&
                         !within(outlook.here, cruising->point, outlook.rules.alongside);
    const Vec2 offing = outlook.here + direction(outlook.here - world.position(battery)) * (3 * too_near);
    return Order{limping ? *cruising : Cruising{open_water(world, offing)}, verdict->why};
}

Verdict run_to_mend(const Outlook& outlook) {
    if (!outlook.haven || !outlook.crippled()) return std::nullopt;
    return outlook.make_for_haven(Reason::run_to_mend,
                                  {Figure::hull, lesser(outlook.ship.hull, outlook.ship.rig)});
}

Verdict seek_pardon(const Outlook& outlook) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    const Returns returns = believed_returns(world, ship);
    if (ship.player || returns.lure() >= world.rules.returns.quit_below) return std::nullopt;
    const PortId port = nearest_port(world, here, rules.haven_range,
                                     [&](PortId other) { return outlook.believed_hostile(other); });
    if (!port) return std::nullopt;
    return Order{Sailing{port},
                 {Reason::seek_pardon,
                  {{{Figure::believed_loot, returns.loot}, {Figure::believed_risk, returns.risk}}},
                  port}};
}

struct Prey {
    const Ship* ship = nullptr;
    double value = 0;
    double appeal = 0;
    bool marked = false;  // by a consort
};

Prey size_up(const Outlook& outlook, const Ship& merchant, bool resting, double appeal_to_beat) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    fetch(merchant.respite_until, merchant.stores[Good::weapons], merchant.captain.gunnery);
    const double range = distance(here, world.position(merchant));
    const double value =
        rules.guess_per_unit *
        (hold_used(merchant) + world.rules.hulls[merchant.hull_class].hold * rules.empty_hold);
    const double least = outlook.hungry() ? 0 : rules.least_prize * ship.captain.greed;
    if (world.now() < merchant.respite_until || (range > rules.alongside && (resting || value < least)))
        return {};
    // She does not start a stern chase that she cannot win.
    const bool current = world.helm(ship).engaged == merchant.handle.slot;
    if (!current && range > rules.alongside &&
        best_speed(world.rules, merchant) > best_speed(world.rules, ship))
        return {};
    // Timber is stowed on deck, where it shows.
    const bool timber =
        outlook.needs_timber() && merchant.cargo[Good::wood] + merchant.cargo[Good::fiber] > 0;
    const double alone = value / (rules.alongside + range);
    const auto appeal = [&](double company) {
        return alone * company * (timber ? outlook.rules.timber_appeal : 1) *
               (current ? outlook.rules.quarry_appeal : 1);
    };
    // Counting her consorts is most of the work, and is spared if they could not make this the best prize.
    if (appeal(greater(rules.consort_appeal, 1)) <= appeal_to_beat) return {};
    const std::uint32_t consorts = strikers(world, merchant, ship);
    if (consorts >= world.rules.combat.most_strikers) return {};
    const double force = strength(world.rules, ship) * (1 + consorts) /
                         (strength(world.rules, merchant) + company_of(world, merchant).strength);
    if (!current && !outlook.hungry() && force < rules.merchant_awe * odds_wanted(world.rules, ship.captain))
        return {};
    return {&merchant, value, appeal(consorts > 0 ? rules.consort_appeal : 1), consorts > 0};
}

Verdict hunt(const Outlook& outlook) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    const bool desperate = ship.hungry_days > 0 || outlook.starving();
    const bool resting = (world.now() < ship.respite_until && !outlook.hungry()) || desperate;
    double range =
        ship.doing<Blockading>() && !outlook.hungry() ? rules.blockade_prey_range : rules.prey_range;
    if (resting) range = rules.alongside;
    Prey best;
    each_ship_near(world, here, range, [&](Slot slot) {
        if (is_warship(world, slot) || world.state.helms[slot].berth != no_berth ||
            !hostile(world, ship, world.state.ships[slot]))
            return;
        const Prey prey = size_up(outlook, world.state.ships[slot], resting, best.appeal);
        if (prey.appeal > best.appeal) best = prey;
    });
    if (best.ship == nullptr || loses_nerve(world, ship, *best.ship)) return std::nullopt;
    const Reason alone = outlook.needs_timber() ? Reason::hunt_timber : Reason::hunt_prey;
    return chase(outlook.world, outlook.ship, *best.ship,
                 {best.marked ? Reason::join_pack : alone,
                  {{{Figure::prize_value, best.value},
                    {Figure::distance, distance(here, world.position(*best.ship))},
                    {Figure::food_days, larder}}},
                  {},
                  best.ship->handle.id});
}

PortId nearest_larder(const Outlook& outlook, double least_food_days) {
    return nearest_port(outlook.world, outlook.here, outlook.rules.raid_range, [&](PortId port) {
        const Belief belief = belief_of(outlook.world, outlook.ship.book, port);
        return hostile(outlook.world, outlook.ship, {belief.haven(), port}) &&
               belief.food_days() > least_food_days;
    });
}

PortId port_to_raid(const Outlook& outlook) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    const bool wanting =
        outlook.hungry() || outlook.needs_timber() || guns(world.rules, ship) < rules.raid_guns;
    if (!wanting || world.now() < ship.next_raid ||
        (!outlook.starving() && ship.captain.boldness < rules.raid_boldness))
        return {};
    return nearest_larder(outlook, world.rules.population.famine_food_days);
}

// Honest ships will not call at a haven, so what it cannot grow its raiders must bring.
Verdict feed_haven(const Outlook& outlook) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    if (!ship.home || outlook.believed_hostile(ship.home)) return std::nullopt;
    const double ashore = belief_of(world, ship.book, ship.home).food_days();
    if (ashore >= world.rules.havens.hungry_food_days) return std::nullopt;
    const double worth_carrying = world.rules.hulls[ship.hull_class].hold / 4;
    Decision why{Reason::feed_haven, {{{Figure::food_days, ashore}}}, ship.home};
    if (ship.cargo[Good::food] >= worth_carrying) return Order{Sailing{ship.home}, why};
    if (world.now() < ship.next_raid || hold_free(world.rules, ship) < worth_carrying) return std::nullopt;
    const PortId victim = nearest_larder(outlook, world.rules.population.secure_food_days);
    return victim ? Verdict(Order{Raiding{victim}, why}) : std::nullopt;
}

// A haven is the safer larder, but only if she can get there, and it is not far beyond a port that she could
// raid.
Verdict resupply_or_raid(const Outlook& outlook) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    const PortId victim = port_to_raid(outlook);
    const double to_victim = victim ? distance(here, world.position(victim)) : 0;
    if (haven) {
        const double days_away = to_haven / best_speed(world.rules, ship) / seconds_per_day;
        const bool has_food =
            belief_of(world, ship.book, haven).food_days() > world.rules.population.famine_food_days;
        const bool sooner_raid =
            victim && (days_away > larder || to_haven > rules.haven_preference * to_victim || !has_food);
        const double loot = ship.gold + base_worth(world.rules, ship.cargo);
        if (outlook.hungry() && !sooner_raid && has_food)
            return outlook.make_for_haven(Reason::resupply, {Figure::food_days, larder});
        if (!outlook.hungry() && loot >= rules.laden_gold)
            return outlook.make_for_haven(Reason::fence_loot, {Figure::loot, loot});
    }
    if (!victim) return std::nullopt;
    return Order{Raiding{victim},
                 {Reason::raid_port, {{{Figure::food_days, larder}, {Figure::distance, to_victim}}}, victim}};
}

Verdict blockade(const Outlook& outlook) {
    const Ship& ship = outlook.ship;
    if (!ship.station || outlook.world.now() >= ship.station_until || outlook.hungry() ||
        !outlook.believed_hostile(ship.station)) {
        return std::nullopt;
    }
    return Order{Blockading{ship.station, ship.station_until},
                 {Reason::blockade_port,
                  {{{Figure::days_left, in_days(ship.station_until - outlook.world.now())}}},
                  ship.station}};
}

Verdict watch_lane(const Outlook& outlook) {
    return return_to_haunt(outlook.world, outlook.ship);
}

// She cruises the water between one port and a neighbour, where the traffic is.
Verdict rove(const Outlook& outlook) {
    const auto& [world, ship, rules, here, larder, haven, to_haven] = outlook;
    const bool resting = world.now() < ship.respite_until && !outlook.hungry();
    const Decision why{resting ? Reason::lie_low : Reason::rove, {{{Figure::food_days, larder}}}};
    const auto* cruising = ship.doing<Cruising>();
    if (cruising != nullptr && !within(here, cruising->point, rules.alongside)) return Order{*cruising, why};

    const PortId near = nearest_port(world, here, length(world.state.size), [](PortId) { return true; });
    Dice dice = world.dice("rove", ship.handle.id.value);
    const PortId far = dice.pick(world.derived.neighbours[near.value]);
    const bool settles = larder > rules.blockade_days && !outlook.crippled() &&
                         dice.chance(rules.blockade_odds * (1 - ship.captain.wanderlust));
    if (settles && near != ship.station && outlook.believed_hostile(near)) {
        return Order{Blockading{near, world.now() + days(rules.blockade_days)},
                     {Reason::blockade_port, {{{Figure::days_left, rules.blockade_days}}}, near}};
    }
    const Vec2 from = world.position(near);
    return Order{Cruising{open_water(world, from + (world.position(far) - from) * dice.between(0.4, 0.9))},
                 why};
}

// First match wins: she looks to her own hide before she looks for prey.
constexpr std::array pirate_ladder{join_her_haven,   answer_hunter, defend_haven, lie_to_and_mend,
                                   run_to_mend,      seek_pardon,   feed_haven,   hunt,
                                   resupply_or_raid, blockade,      watch_lane,   rove};

}  // namespace

Order pirate_order(const World& world, const Ship& ship) {
    return first_match(pirate_ladder, look_about(world, ship)).value_or(Order{});
}

}  // namespace spindrift::sim
