#include "sim/systems/players/dealing.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/systems/players/charters.hpp"

namespace spindrift::sim {
namespace {

constexpr double least_price = 1e-9;

Terms terms_of(const DeckView& deck, const Port& port, Good good) {
    Terms terms = terms_for(deck.world, port, deck.ship);
    const double favour = regard_of(deck.player, port.id) * deck.world.rules.players.regard_skew;
    terms.ask *= 1 - favour;
    terms.bid *= 1 + favour;
    // Buying raises a price. Without this she could sell the same cargo straight back, for ever.
    const Purchase& purchase = deck.purchases()[good];
    if (purchase.port == port.id)
        terms.bid = lesser(terms.bid, purchase.price / greater(port.price[good], least_price));
    return terms;
}

// A port thinks the better of her, and of her home, for bringing what it lacks.
void earn_goodwill(const Deck& deck, Good good, double sold) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const double regard = world.rules.players.trade_regard * sold / 100;
    // A name is made only in person.
    if (ship.by_hand && deck.hired() == nullptr) {
        earn_name(world, player, port.id, regard);
    } else {
        change_regard(player, port.id, regard);
    }
    if (ship.home && ship.home != port.id) credit_home(world, ship, port, sold);
    reward_delivery(deck, good, sold);
}

// The contract that a sale here would be paid under, or null.
const Contract* contract_for(const DeckView& deck, const Port& port, Good good) {
    if (port.contract && port.contract->good == good) return &*port.contract;
    const auto& charter = deck.player.charter;
    const bool hers = charter && charter->port == port.id && charter->contract.good == good;
    return hers && deck.purchases()[good].port != port.id ? &charter->contract : nullptr;
}

// The crew spends it ashore. Without it, ships whose players never return would carry off the ports' gold for
// ever. Under the mate it has none until her losses are made good.
double crews_share_of(const DeckView& deck, double cleared) {
    const auto& [world, player, ship] = deck;
    if (deck.is_hired()) return world.rules.owners.captains_share * cleared;
    if (ship.by_hand || !player.absence) return 0;
    const double ahead = worth_of(world, player) - player.absence->opening_worth;
    return world.rules.absence.crews_share * lesser(cleared, ahead);
}

}  // namespace

Quote quote_for(const DeckView& deck, const Port& port, Good good) {
    const Rules& rules = deck.world.rules;
    const Terms terms = terms_of(deck, port, good);
    Quote quote{
        .ask = port.price[good] * terms.ask, .bid = port.price[good] * terms.bid, .embargo = terms.embargo};
    if (terms.embargo) return quote;
    quote.for_sale = for_sale(rules, port, good);
    quote.wanted =
        lesser(wanted(rules, port, good), purse_for(rules, port, good) / greater(quote.bid, least_price));
    if (const Contract* contract = contract_for(deck, port, good)) {
        quote.reward = rules.market.contract_reward;
        quote.reward_purse = contract->escrow;
    }
    const double affordable = deck.ship.gold / greater(quote.ask, least_price);
    quote.most_to_buy = round_down(lesser(quote.for_sale, lesser(hold_free(rules, deck.ship), affordable)));
    quote.most_to_sell = lesser(deck.ship.cargo[good], round_down(quote.wanted));
    return quote;
}

double buy_cargo(const Deck& deck, Good good, double quantity) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const double purse = ship.gold;
    const double carried = ship.cargo[good];
    const double most = quote_for(deck, port, good).most_to_buy;
    const double bought =
        buy_from(world, port, ship, good, lesser(quantity, most), terms_of(deck, port, good));
    if (bought <= 0) return 0;
    const double paid = purse - ship.gold;
    Purchase& purchase = deck.purchases()[good];
    purchase = {(purchase.price * carried + paid) / (carried + bought), port.id};
    announce(world, EventKind::cargo_bought,
             {.port = &port, .ship = &ship, .good = good, .amount = bought, .gold = paid});
    return bought;
}

double sell_cargo(const Deck& deck, Good good, double quantity) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const double purse = ship.gold;
    const double most = quote_for(deck, port, good).most_to_sell;
    if (most <= 0) return 0;
    const double sold = sell_to(world, port, ship, good, lesser(quantity, most), terms_of(deck, port, good));
    announce(world, EventKind::cargo_sold,
             {.port = &port, .ship = &ship, .good = good, .amount = sold, .gold = ship.gold - purse});
    if (deck.purchases()[good].port != port.id) earn_goodwill(deck, good, sold);
    const double cleared = ship.gold - purse - sold * deck.purchases()[good].price;
    const double kept = deposit(port, ship.gold, crews_share_of(deck, cleared), Flow::purses);
    deck.enter_payment(EventKind::crew_paid, {.port = &port, .gold = kept});
    const double due = lesser(player.debt, (ship.gold - purse) * world.rules.players.repayment);
    const double repaid = to_sink(world.state.ledger[Flow::stakes].gold, ship.gold, due);
    player.debt -= repaid;
    deck.enter_payment(EventKind::loan_repaid, {.port = &port, .gold = repaid});
    return sold;
}

void deal_at_stop(const Deck& deck) {
    // Her own terms change with each deal, so she asks afresh.
    make_stop(deck.world, deck.ship, deck.quay(), [&](Deal& deal, const Terms& /*terms*/) {
        const Quote quote = quote_for(deck, deck.quay(), deal.good);
        deal.found_price = deal.side == Side::buy ? quote.ask : quote.bid;
        deal.done = (deal.side == Side::buy ? buy_cargo : sell_cargo)(deck, deal.good, deal.quantity);
    });
}

}  // namespace spindrift::sim
