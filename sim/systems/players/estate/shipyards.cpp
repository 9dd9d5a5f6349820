#include "sim/systems/players/estate/shipyards.hpp"

#include <utility>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/estates/prizes.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/dealing.hpp"
#include "sim/systems/players/estate/fleet.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

Objection check_shipyard(const DeckView& deck) {
    if (auto refusal = check_quay(deck)) return refusal;
    if (!has_workshop(*deck.port(), Good::ships)) return Refusal{RefusalCode::no_shipyard};
    if (terms_for(deck.world, *deck.port(), deck.ship).embargo) return Refusal{RefusalCode::embargoed};
    return std::nullopt;
}

double to_pay_for(const DeckView& deck, const BuyHull& order) {
    const double price = price_of_hull(deck, *deck.port(), order.hull_class).whole();
    return greater(0, price - (order.for_fleet ? 0 : trade_in_of(deck)));
}

// Her papers, her crew and all aboard go with her, and the old hull is broken up.
void move_into(const Deck& deck, Ship& bought, const Title& title) {
    const auto& [world, player, old] = deck;
    const double gun_ports = world.rules.hulls[bought.hull_class].guns;
    for (const Good good : cargo_goods) {
        transfer(old.cargo[good], bought.cargo[good], old.cargo[good]);
        transfer(old.stores[good], bought.stores[good], good == Good::weapons ? gun_ports : old.stores[good]);
    }
    transfer(old.bounty, bought.bounty, old.bounty);
    bought.colours = old.colours;
    bought.flag = old.flag;
    bought.foes = old.foes;
    bought.commission_until = old.commission_until;
    bought.morale = old.morale;
    bought.voyage = old.voyage;
    set_owner(world, bought, player.id);
    take_flag_aboard(deck, bought);
    player.title = title;
    pay_off(world, old, deck.quay());
}

}  // namespace

HullPrice price_of_hull(const DeckView& deck, const Port& yard, HullClass hull_class) {
    const Rules& rules = deck.world.rules;
    const EnumArray<HullClass, double> outfits{
        {rules.owners.sloop_outfit, rules.owners.brig_outfit, rules.owners.galleon_outfit}};
    const double dearness = 1 + rules.owners.fleet_dearness * static_cast<double>(deck.player.fleet.size());
    return {yards_price(deck.world, yard, deck.ship, hull_class), outfits[hull_class] * dearness};
}

double price_of_refit(const DeckView& deck, Improvement improvement) {
    const Rules& rules = deck.world.rules;
    double price = rules.owners.refit_gold * squared(rules.hulls[deck.ship.hull_class].price);
    for (std::uint32_t level = deck.title().refits[improvement]; level > 0; --level)
        price *= rules.owners.refit_dearness;
    return price;
}

std::optional<double> offer_for_hull(const DeckView& deck) {
    const Port* port = deck.port();
    if (port == nullptr || hostile(deck.world, deck.ship, *port) ||
        !(port->is_haven() || has_workshop(*port, Good::ships)))
        return std::nullopt;
    return lesser(trade_in_of(deck), purse_for(deck.world.rules, *port, Good::ships));
}

Objection check_order(const DeckView& deck, const BuyHull& order) {
    const Rules& rules = deck.world.rules;
    if (is_naval(order.hull_class)) return Refusal{RefusalCode::none_for_sale, "hull_class"};
    if (auto refusal = check_shipyard(deck)) return refusal;
    if (for_sale(rules, *deck.port(), Good::ships) < 1) return Refusal{RefusalCode::none_for_sale};
    if (order.for_fleet && deck.player.fleet.size() >= rules.owners.most_consorts)
        return Refusal{RefusalCode::fleet_full, {}, static_cast<double>(rules.owners.most_consorts)};
    if (const double hold = rules.hulls[order.hull_class].hold;
        !order.for_fleet && hold_used(deck.ship) > hold)
        return Refusal{RefusalCode::cargo_too_large, "hull_class", hold};
    return check_price(deck, to_pay_for(deck, order));
}

void carry_out(const Deck& deck, const BuyHull& order) {
    const auto& [world, player, ship] = deck;
    Port& yard = deck.quay();
    const HullPrice price = price_of_hull(deck, yard, order.hull_class);
    const double due = to_pay_for(deck, order);
    double paid = deposit(yard, ship.gold, lesser(due, price.hull), Flow::exports);
    paid += to_sink(world.state.ledger[Flow::shipbuilding].gold, ship.gold, due - paid);
    use_up(world, yard, Good::ships, 1, Flow::shipbuilding);

    const Role role = order.for_fleet && ship.role == Role::privateer ? Role::merchant : ship.role;
    Ship& bought = launch(world, role, order.hull_class, ship.home, yard.id).ship;
    bought.book = ship.book;
    bought.decision = {.reason = Reason::awaiting_orders, .tick = world.now()};
    announce(world, EventKind::hull_bought,
             {.port = &yard, .ship = &ship, .other_ship = &bought, .gold = paid});
    const Title title{price.whole() * world.rules.owners.resale};
    if (!order.for_fleet) return move_into(deck, bought, title);
    hire_captain(world, player, bought, title).berth = yard.id;
}

Objection check_order(const DeckView& deck, const RefitHull& order) {
    if (auto refusal = check_shipyard(deck)) return refusal;
    if (deck.title().refits[order.improvement] >= deck.world.rules.owners.most_refits)
        return Refusal{RefusalCode::fully_refitted, "improvement"};
    return check_price(deck, price_of_refit(deck, order.improvement));
}

void carry_out(const Deck& deck, const RefitHull& order) {
    const auto& [world, player, ship] = deck;
    const auto& rules = world.rules.owners;
    const double paid =
        deposit(deck.quay(), ship.gold, price_of_refit(deck, order.improvement), Flow::exports);
    player.title.worth += paid * rules.resale;
    const double level = ++player.title.refits[order.improvement];
    Fittings& fittings = ship.fittings;
    if (order.improvement == Improvement::sails) fittings.speed += static_cast<float>(rules.sails_gain);
    if (order.improvement == Improvement::guns) fittings.guns += static_cast<float>(rules.guns_gain);
    if (order.improvement == Improvement::sheathing)
        fittings.seaworthiness += static_cast<float>(rules.sheathing_gain);
    announce(world, EventKind::refitted,
             {.port = &deck.quay(),
              .ship = &ship,
              .amount = level,
              .gold = paid,
              .subject = name_of(order.improvement)});
}

Objection check_intent(const World& world, const SellHull& intent) {
    if (auto refusal = check_player(world, intent.player)) return refusal;
    const Player& player = *find_player(world, intent.player);
    if (auto refusal = check_consort(world, player, intent.consort)) return refusal;
    const DeckView deck{world, player, *world.find(world.handle_of(intent.consort))};
    if (auto refusal = check_quay(deck)) return refusal;
    if (!offer_for_hull(deck)) return Refusal{RefusalCode::no_shipyard};
    return owner_alongside(deck) ? Objection{} : check_room_for_holding(deck);
}

// Her cargo goes for what it will fetch, and all her gold to her owner.
void apply_intent(World& world, const SellHull& intent) {
    const Deck deck{world, *find_player(world, intent.player), *world.find(world.handle_of(intent.consort))};
    Port& port = deck.quay();
    enter_yard_bill(deck);
    const double paid = withdraw(port, deck.ship.gold, offer_for_hull(deck).value_or(0), Flow::imports);
    produce(world, port, Good::ships, 1);
    announce(world, EventKind::hull_sold, {.port = &port, .ship = &deck.ship, .gold = paid});
    for (const Good good : cargo_goods) sell_cargo(deck, good, deck.ship.cargo[good]);
    settle_purse(deck, 0);
    set_owner(world, deck.ship, {});
    pay_off(world, deck.ship, port);
    std::erase_if(deck.player.fleet, [&](const HiredShip& hired) { return hired.ship == intent.consort; });
}

}  // namespace spindrift::sim
