#include "sim/mechanics/ships/voyages.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/mail.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"

namespace spindrift::sim {
namespace {

constexpr std::size_t most_friends = 8;
constexpr Tick errand_rest = days(3);
constexpr Tick aid_rest = days(3);
constexpr double notable_profit = 2500;
constexpr double notable_gain = 1.25;  // over her best before

Tick expected_passage(const World& world, const Ship& ship) {
    double way = 0;
    Vec2 from = world.position(ship.home);
    for (const Stop& stop : ship.voyage.stops) {
        way += distance(from, world.position(stop.port));
        from = world.position(stop.port);
    }
    way += distance(from, world.position(ship.home));
    const double at_quays = world.rules.voyages.dwell_seconds * static_cast<double>(ship.voyage.stops.size());
    return seconds(way / best_speed(world.rules, ship) + at_quays);
}

void mount_guns(World& world, Ship& ship, Port& home) {
    const auto& rules = world.rules.voyages;
    double peril = home.danger;
    for (const Stop& stop : ship.voyage.stops)
        peril = greater(peril, belief_of(world, home.book, stop.port).danger());
    const double gun_ports = world.rules.hulls[ship.hull_class].guns;
    const double share = greater(peril >= rules.arm_peril ? rules.merchant_guns : 0,
                                 world.rules.prey.wary_guns * wariness(world.rules, ship.rumour));
    const double least = lesser(rules.least_guns, gun_ports);
    const double wanted = lerp(least, greater(least, share * gun_ports), world.rules.prey.arming);
    land(home, ship.stores, Good::weapons, ship.stores[Good::weapons] - wanted, Flow::provisions);
    const double spare = greater(0, home.stock[Good::weapons] - world.rules.combat.shore_battery);
    top_up(world, ship, home, Good::weapons, lesser(wanted, ship.stores[Good::weapons] + spare));
}

void load_for_voyage(World& world, Ship& ship, Port& home) {
    for (Deal& deal : ship.voyage.deals) {
        count_on_deal(home.book, deal);
        if (deal.side == Side::buy) {
            home.inbound[deal.good] += deal.quantity;
            if (deal.good == Good::ships) home.next_errand = world.now() + errand_rest;
            continue;
        }
        deal.quantity = load(home, ship.cargo, deal.good, deal.quantity,
                             deal.side == Side::give ? Flow::aid : Flow::exports);
        if (deal.side == Side::give) home.next_aid = world.now() + aid_rest;
        for (Supply& supply : home.supplied) {
            if (deal.reason == Reason::supply_ally && supply.to == deal.port)
                supply.due = world.now() + days(world.rules.diplomacy.supply_every_days);
        }
    }
}

void report_reception(World& world, const Ship& ship, Port& home) {
    const auto& rules = world.rules.diplomacy;
    for (const Stop& stop : ship.voyage.stops) {
        double traded = 0;
        for (const Deal& deal : ship.voyage.deals) traded += deal.port == stop.port ? deal.done : 0;
        if (traded > 0) sway(world, home, stop.port, rules.trade_warmth * traded / 100, traded);
        if (!stop.turned_away) continue;
        // Only a friend's door slammed is a betrayal. Answering every closed door in kind would never end.
        const double opinion = opinion_of(world, home, stop.port);
        const bool betrayed = stance_toward(world, home, stop.port) == Stance::ally;
        sway(world, home, stop.port,
             betrayed ? -rules.betrayal_drop : lesser(0, rules.rival_below - 0.05 - opinion));
    }
}

void reward_captain(World& world, Ship& ship, const Port& home, double profit) {
    const auto& rules = world.rules.captains;
    ++ship.captain.voyages;
    train(world, ship, &Captain::seamanship,
          rules.voyage_experience * lesser(1, in_days(world.now() - ship.voyage.departed)));
    const double hoped = ship.voyage.plan.weighed[1].value;
    if (hoped > 0 && profit >= hoped) train(world, ship, &Captain::command, rules.trade_experience);
    if (profit > greater(notable_profit, ship.captain.best_profit * notable_gain)) {
        announce(world, EventKind::rich_voyage, {.port = &home, .ship = &ship, .gold = profit});
    }
    ship.captain.best_profit = greater(ship.captain.best_profit, profit);
}

// Why a ship that was sent for food has not ended the want of it, if she has not.
Cause food_errand_failure(const World& world, const Ship& ship, const Port& home) {
    const Voyage& voyage = ship.voyage;
    const auto stop = std::ranges::find(voyage.stops, Reason::fetch_food, &Stop::reason);
    if (stop == voyage.stops.end()) return Cause::none;
    double sought = 0;
    double bought = 0;
    for (const Deal& deal : voyage.deals) {
        sought += deal.reason == Reason::fetch_food ? deal.quantity : 0;
        bought += deal.reason == Reason::fetch_food ? deal.done : 0;
    }
    const double aboard = ship.cargo[Good::food] + ship.cargo[Good::meat] + ship.cargo[Good::grain];
    if (aboard >= sought / 2) {
        const bool full = sought >= 0.99 * stowage(world.rules, ship) * world.rules.voyages.food_hold_share;
        const bool enough = home.stock[Good::food] + aboard >=
                            world.rules.population.secure_food_days * food_per_day(world.rules, home);
        if (enough) return Cause::none;
        return full ? Cause::too_few_hulls : Cause::no_seller;
    }
    if (stop->turned_away || stop->given_up == Setback::war) return Cause::embargo;
    if (stop->given_up == Setback::plundered || stop->given_up == Setback::chased_home ||
        stop->given_up == Setback::blockade || stop->given_up == Setback::black_flag || voyage.plundered)
        return Cause::plunder;
    return stop->given_up == Setback::none && bought < sought / 2 ? Cause::stale_news : Cause::none;
}

// The reward goes to the crew.
void claim_reward(World& world, const Ship& ship, Port& home) {
    if (!home.contract || ship.cargo[home.contract->good] <= 0) return;
    to_sink(world.state.ledger[Flow::wages].gold, home.contract->escrow,
            ship.cargo[home.contract->good] * world.rules.market.contract_reward);
}

Setback what_brought_her_home(const Ship& ship) {
    if (ship.decision.reason == Reason::evade_raider) return Setback::chased_home;
    return ship.decision.reason == Reason::seek_larder ? Setback::out_of_victuals : Setback::unrecorded;
}

}  // namespace

void begin_voyage(World& world, Ship& ship, Voyage voyage, double purse, double migrants) {
    Port& home = world.port(ship.home);
    const auto& crews = world.rules.crews;
    ship.voyage = std::move(voyage);
    ship.voyage.departed = world.now();
    clear_for_sea(world, ship, home);
    const Tick passage = expected_passage(world, ship);
    victual(world, ship, home,
            greater(lerp(crews.careful_victual_days, crews.bold_victual_days, ship.captain.boldness),
                    in_days(passage)));
    mount_guns(world, ship, home);
    load_for_voyage(world, ship, home);
    // Enough is always added to feed the crew abroad.
    withdraw(home, ship.gold,
             purse + crews.food_per_day * crews.careful_victual_days * home.price[Good::food], Flow::purses);
    embark_migrants(world, home, ship, migrants);
    ship.voyage.outlay = ship.gold + worth(ship.cargo, home.price);

    ship.friends.clear();
    for (const Opinion& opinion : home.opinions) {
        if (opinion.stance == Stance::ally && ship.friends.size() < most_friends)
            ship.friends.push_back(opinion.of);
    }
    check_out(world, home, ship, passage);
    give_order(world, ship, next_leg(world, ship));
}

Order next_leg(const World& world, const Ship& ship) {
    const Voyage& voyage = ship.voyage;
    const bool homeward = voyage.next_stop >= voyage.stops.size();
    const PortId port = homeward ? ship.home : voyage.stops[voyage.next_stop].port;
    const Reason reason = homeward ? Reason::homeward : voyage.stops[voyage.next_stop].reason;
    return {Sailing{port},
            {reason, {{{Figure::distance, distance(world.position(ship), world.position(port))}}}, port}};
}

void give_up_voyage(Voyage& voyage, Setback why) {
    while (voyage.next_stop < voyage.stops.size()) voyage.stops[voyage.next_stop++].given_up = why;
}

void end_voyage(World& world, Ship& ship, Port& home) {
    const bool was_expected = check_in(home, ship);
    const bool sent_out = !ship.voyage.stops.empty();
    if (sent_out) {
        if (!was_expected) announce(world, EventKind::ship_returned, {.port = &home, .ship = &ship});
        double profit = ship.gold + worth(ship.cargo, home.price) - ship.voyage.outlay;
        for (const Deal& deal : ship.voyage.deals) {
            if (deal.side == Side::buy)
                home.inbound[deal.good] = greater(0, home.inbound[deal.good] - deal.quantity);
            if (deal.good == Good::ships) profit += deal.done * deal.found_price;
        }
        ++world.takings.voyages;
        world.takings.cleared += profit;
        report_reception(world, ship, home);
        reward_captain(world, ship, home, profit);
    } else if (!was_expected) {
        home.policy.wants_hull = false;
    }
    give_up_voyage(ship.voyage, what_brought_her_home(ship));
    if (const Cause failure = food_errand_failure(world, ship, home); failure != Cause::none)
        home.food_errand = {failure, world.now()};
    claim_reward(world, ship, home);
    discharge(ship, home, Flow::imports, Flow::purses);
    review_delivery(world, home);
    // A stranger, or one long given up, may find every berth taken.
    if (!was_expected && home.fleet.size() > world.rules.fleets.most_hulls) {
        home.fleet.pop_back();
        return lose_ship(world, ship, {.port = &home, .cause = Cause::no_berth});
    }
    give_order(world, ship,
               {Idle{world.now() + seconds(world.rules.voyages.dwell_seconds)},
                {.reason = Reason::refitting, .port = home.id}});
}

bool voyage_is_over(const World& world, const Ship& ship) {
    return !next_call(ship) && ship.home && port_of(world, ship) == ship.home;
}

// The tariff is on cargo, not on hulls.
double yards_price(const World& world, const Port& yard, const Ship& buyer, HullClass hull_class) {
    const Terms terms = terms_for(world, yard, buyer);
    return yard.price[Good::ships] * world.rules.hulls[hull_class].price * terms.ask / (1 + terms.tariff);
}

HullOffer hull_on_offer(const World& world, const Ship& buyer, const Deal& deal) {
    const Port& yard = world.port(deal.port);
    const double most = lesser(buyer.gold, deal.believed_price * world.rules.fleets.purse_margin);
    HullOffer offer;
    for (const HullClass hull : {HullClass::galleon, HullClass::brig, HullClass::sloop}) {
        const double price = yards_price(world, yard, buyer, hull);
        offer = {hull, price, price <= most};
        if (offer.affordable) break;
    }
    return offer;
}

void seek_new_home(World& world, Ship& ship, Cause cause) {
    const PortId old_home = ship.home;
    const PortId new_home =
        nearest_port(world, world.position(ship), length(world.state.size), [&](PortId port) {
            const Belief belief = belief_of(world, ship.book, port);
            return port != old_home && !belief.haven() && !belief.ruin();
        });
    if (!new_home) {
        give_order(world, ship, {HoveTo{world.now() + ticks_per_day}, {Reason::nothing_worth_sailing_for}});
        return;
    }
    change_flag(world, ship, Role::merchant, new_home);
    announce(
        world, EventKind::desertion,
        {.port = &world.port(new_home), .other_port = &world.port(old_home), .ship = &ship, .cause = cause});
    give_order(world, ship, next_leg(world, ship));
}

}  // namespace spindrift::sim
