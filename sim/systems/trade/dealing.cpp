#include "sim/systems/trade/dealing.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ports/supply.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"

namespace spindrift::sim {
namespace {

void buy_hull(World& world, Ship& ship, Port& yard, Deal& deal) {
    const auto [hull, price, affordable] = hull_on_offer(world, ship, deal);
    deal.found_price = price;
    if (!affordable || for_sale(world.rules, yard, Good::ships) < 1 || !sea_has_room(world)) return;
    deposit(yard, ship.gold, price, Flow::exports);
    deal.done = 1;
    use_up(world, yard, Good::ships, 1, Flow::shipbuilding);
    Ship& bought = launch(world, Role::merchant, hull, ship.home, yard.id).ship;
    transfer(ship.stores[Good::food], bought.stores[Good::food], ship.stores[Good::food] / 2);
    announce(world, EventKind::ship_launched,
             {.port = &world.port(ship.home),
              .other_port = &yard,
              .ship = &bought,
              .cause = Cause::bought,
              .gold = price})
        .position = world.position(yard.id);
}

// Returns the goodwill that it earns beyond plain trade.
double settle(World& world, Ship& ship, Port& host, Deal& deal, const Terms& terms) {
    const double gratitude = world.rules.diplomacy.gratitude;
    if (deal.side == Side::give) {
        deal.done = land(host, ship.cargo, deal.good, deal.quantity, Flow::aid);
        if (deal.done < 1) return 0;
        announce(world, EventKind::aid_convoy,
                 {.port = &host, .other_port = &world.port(ship.home), .ship = &ship, .amount = deal.done});
        return gratitude;
    }
    deal.found_price = host.price[deal.good] * (deal.side == Side::sell ? terms.bid : terms.ask);
    if (deal.side == Side::sell) {
        deal.done = sell_to(world, host, ship, deal.good, deal.quantity, terms);
        const bool feeds_festival =
            deal.good == Good::luxuries && deal.done > 0 && find_modifier(host, festival_modifier) != nullptr;
        return feeds_festival ? gratitude / 3 : 0;
    }
    if (deal.good == Good::ships) {
        buy_hull(world, ship, host, deal);
    } else if (deal.reason != Reason::backhaul || deal.found_price <= 2 * deal.believed_price) {
        deal.done = buy_from(world, host, ship, deal.good, deal.quantity, terms);
    }
    return 0;
}

// A captain sent for food who finds less than the news promised takes whatever else there is to eat.
double make_up_food(World& world, Ship& ship, Port& host) {
    double short_by = 0;
    for (const Deal& deal : ship.voyage.deals) {
        if (deal.port == host.id && deal.reason == Reason::fetch_food) short_by += deal.quantity - deal.done;
    }
    double bought = 0;
    for (const Good good : {Good::food, Good::meat, Good::grain}) {
        if (short_by - bought < 1 || std::ranges::count(ship.voyage.deals, good, &Deal::good) > 0) continue;
        Deal deal{host.id, good, Side::buy, Reason::fetch_food, 0, host.price[good], world.now()};
        const Terms terms = terms_for(world, host, ship);
        deal.found_price = host.price[good] * terms.ask;
        deal.done = buy_from(world, host, ship, good, short_by - bought, terms);
        bought += deal.done;
        if (deal.done > 0) ship.voyage.deals.push_back(deal);
    }
    return bought;
}

// A host that likes the caller's home thinks a little better of that home's friends, which is how blocs form.
void warm_to_friends(World& world, const Ship& ship, Port& host) {
    const double liking = opinion_of(world, host, ship.home);
    if (liking > 0 && !ship.friends.empty()) {
        sway(world, host, world.dice("association", ship.handle.id.value).pick(ship.friends),
             world.rules.diplomacy.association * liking);
    }
}

}  // namespace

void do_business(World& world, Ship& ship, Port& host) {
    double traded = 0;
    double goodwill = 0;
    const Stop& stop = make_stop(world, ship, host, [&](Deal& deal, const Terms& terms) {
        if (terms.embargo) return;
        goodwill += settle(world, ship, host, deal, terms);
        traded += deal.done;
    });
    if (!stop.turned_away) traded += make_up_food(world, ship, host);
    if (stop.turned_away) {
        announce(world, EventKind::turned_away,
                 {.port = &host, .other_port = &world.port(ship.home), .ship = &ship});
    } else if (traded > 0) {
        credit_home(world, ship, host, traded, goodwill);
        warm_to_friends(world, ship, host);
        seek_supply(world, ship, host);
    }
}

}  // namespace spindrift::sim
