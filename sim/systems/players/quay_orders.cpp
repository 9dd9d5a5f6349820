// Orders that are given in port.
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/mechanics/ships/repair.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "sim/systems/players/charters.hpp"
#include "sim/systems/players/dealing.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

using enum RefusalCode;

Objection check_market(const DeckView& deck, const std::optional<Good>& good,
                       const std::optional<double>& quantity) {
    if (auto refusal = check_lot(good, quantity)) return refusal;
    if (auto refusal = check_quay(deck)) return refusal;
    if (quote_for(deck, *deck.port(), good.value_or(Good{})).embargo) return Refusal{embargoed};
    return std::nullopt;
}

// The chandler sells what he can of an order, so it is refused only if not one unit would come of it.
Objection check_stores(const DeckView& deck, Good good, double level) {
    if (auto refusal = check_quay(deck)) return refusal;
    if (deck.ship.stores[good] + 0.5 > level) return Refusal{fully_stored};
    const Port& port = *deck.port();
    return check_limits(1, {},
                        {{none_for_sale, spare_stores(deck.world.rules, port, good)},
                         {cannot_afford, deck.ship.gold / chandlers_price(deck.world.rules, port, good)}});
}

double days_asked(const World& world, const Provision& order) {
    return order.days.value_or(world.rules.players.victual_days);
}

double gun_ports(const DeckView& deck) {
    return deck.world.rules.hulls[deck.ship.hull_class].guns;
}

}  // namespace

Objection check_order(const DeckView& deck, const Buy& order) {
    if (auto refusal = check_market(deck, order.good, order.quantity)) return refusal;
    const Quote quote = quote_for(deck, *deck.port(), order.good.value_or(Good{}));
    return check_limits(order.quantity.value_or(1), order.quantity ? "quantity" : "",
                        {{none_for_sale, round_down(quote.for_sale)},
                         {hold_full, round_down(hold_free(deck.world.rules, deck.ship))},
                         {cannot_afford, quote.most_to_buy}});
}

void carry_out(const Deck& deck, const Buy& order) {
    buy_cargo(deck, order.good.value_or(Good{}),
              order.quantity.value_or(hold_free(deck.world.rules, deck.ship)));
}

Objection check_order(const DeckView& deck, const Sell& order) {
    if (auto refusal = check_market(deck, order.good, order.quantity)) return refusal;
    const Good good = order.good.value_or(Good{});
    const Quote quote = quote_for(deck, *deck.port(), good);
    if (auto refusal =
            check_limits(order.quantity.value_or(2 * hair), order.quantity ? "quantity" : "",
                         {{none_aboard, deck.ship.cargo[good]}, {none_wanted, quote.most_to_sell}}))
        return refusal;
    const double sold = order.quantity.value_or(quote.most_to_sell);
    return check_limits(
        order.least_gold.value_or(0), "least_gold",
        {{fetches_too_little, sold * quote.bid + lesser(quote.reward_purse, sold * quote.reward)}});
}

void carry_out(const Deck& deck, const Sell& order) {
    const Good good = order.good.value_or(Good{});
    sell_cargo(deck, good, order.quantity.value_or(deck.ship.cargo[good]));
}

Objection check_order(const DeckView& deck, const Provision& order) {
    const Rules& rules = deck.world.rules;
    const double asked = days_asked(deck.world, order);
    if (!(asked > 0 && asked <= rules.players.most_victual_days))
        return Refusal{bad_quantity, "days", rules.players.most_victual_days};
    return check_stores(deck, Good::food, rules.crews.food_per_day * asked);
}

void carry_out(const Deck& deck, const Provision& order) {
    buy_stores(deck, days_asked(deck.world, order));
}

// At sea she heaves to, and her crew does what it can with what is aboard.
Objection check_order(const DeckView& deck, const Repair& /*order*/) {
    const Port* port = deck.port();
    if (port == nullptr) {
        if (deck.ship.doing<Adrift>()) return Refusal{adrift};
        if (deck.ship.doing<HoveTo>()) return Refusal{already_mending};
        return can_jury_rig(deck.world.rules, deck.ship) ? Objection{} : Refusal{nothing_to_mend};
    }
    if (auto refusal = check_quay(deck)) return refusal;
    if (!yard_can_mend(deck.ship, *port)) return Refusal{nothing_to_mend};
    return deck.player.repairing ? Refusal{already_mending} : Objection{};
}

void carry_out(const Deck& deck, const Repair& /*order*/) {
    if (port_of(deck.world, deck.ship)) {
        deck.player.repairing = true;
    } else {
        give_order(deck.world, deck.ship, {HoveTo{deck.world.now()}, {Reason::jury_rig}});
    }
}

Objection check_order(const DeckView& deck, const Arm& order) {
    const double asked = order.guns.value_or(gun_ports(deck));
    if (!(asked > 0 && asked <= gun_ports(deck))) return Refusal{bad_quantity, "guns", gun_ports(deck)};
    return check_stores(deck, Good::weapons, asked);
}

void carry_out(const Deck& deck, const Arm& order) {
    buy_guns(deck, order.guns.value_or(gun_ports(deck)));
}

Objection check_order(const DeckView& deck, const TakeContract& /*order*/) {
    if (auto refusal = check_quay(deck)) return refusal;
    if (deck.player.charter) return Refusal{has_contract};
    if (!deck.port()->contract) return Refusal{no_contract};
    return regard_of(deck.player, deck.port()->id) < 0 ? Refusal{ill_regarded} : Objection{};
}

void carry_out(const Deck& deck, const TakeContract& /*order*/) {
    take_charter(deck);
}

Objection check_order(const DeckView& deck, const TakeCommission& /*order*/) {
    if (deck.ship.role != Role::merchant) return Refusal{not_a_trader};
    if (auto refusal = check_quay(deck)) return refusal;
    if (regard_of(deck.player, deck.port()->id) < 0) return Refusal{ill_regarded};
    return check_guns_for_commission(deck);
}

void carry_out(const Deck& deck, const TakeCommission& /*order*/) {
    const auto& [world, player, ship] = deck;
    const Port& port = deck.quay();
    change_flag(world, ship, Role::privateer, port.id);
    ship.commission_until = world.now() + days(world.rules.navy.commission_days);
    hear_of_havens(world, ship, port.book);
    deck.await_orders();
    announce(world, EventKind::privateer_commissioned, {.port = &port, .ship = &ship});
}

Objection check_order(const DeckView& deck, const TakeMarque& order) {
    if (auto refusal = check_order(deck, TakeCommission{order.player, order.ship})) return refusal;
    const Fealty& fealty = deck.port()->fealty;
    return fealty.foes.empty() || fealty.occupier ? Refusal{RefusalCode::no_marque} : Objection{};
}

void carry_out(const Deck& deck, const TakeMarque& order) {
    const auto& [world, player, ship] = deck;
    const Port& port = deck.quay();
    carry_out(deck, TakeCommission{order.player, order.ship});
    ship.colours = Colours::marque;
    ship.flag = flag_of(world, port);
    ship.foes = port.fealty.foes;
    announce(world, EventKind::marque_taken,
             {.port = &port, .ship = &ship, .realm = world.find(port.fealty.realm)});
}

}  // namespace spindrift::sim
