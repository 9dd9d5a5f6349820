#include "sim/systems/players/estate/shares.hpp"

#include "sim/mechanics/accounts/absences.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr double shares_in_all = 100;

const Workshop* find_workshop(const Port& port, Good good) {
    const auto found = std::ranges::find(port.workshops, good, &Workshop::good);
    return found != port.workshops.end() ? &*found : nullptr;
}

double par_of(const Rules& rules, const Workshop& workshop) {
    const double enlargements = workshop.level * (workshop.level - 1.0) / 2;
    const double cost = rules.policy.build_gold + rules.industry.enlarge_gold * enlargements;
    return (cost + rules.estates.share_days * greater(0, workshop.profit)) / shares_in_all;
}

// Each share that she takes makes the next dearer.
double price_of_shares(const DeckView& deck, const Workshop& workshop, double shares) {
    const Rules& rules = deck.world.rules;
    const double step = par_of(rules, workshop) * rules.estates.share_dearness;
    return shares *
           (quote_shares(deck.world, deck.player, *deck.port(), workshop).ask + step * (shares - 1) / 2);
}

Objection check_workshop(const DeckView& deck, Good good, std::uint32_t shares) {
    if (shares == 0) return Refusal{RefusalCode::bad_gold, "shares"};
    if (auto refusal = check_quay(deck)) return refusal;
    if (find_workshop(*deck.port(), good) == nullptr) return Refusal{RefusalCode::no_workshop, "good"};
    return std::nullopt;
}

double draw_on_owner(Port& port, const Workshop& workshop, double& into, double gold) {
    if (workshop.owner == Proprietor::crown) return withdraw(port.fealty.chest, into, gold, Flow::profits);
    if (workshop.owner == Proprietor::town) return withdraw(port, into, gold, Flow::profits);
    return transfer(port.folk.classes[Calling::merchants].gold, into, gold);
}

}  // namespace

ShareQuote quote_shares(const World& world, const Player& player, const Port& port,
                        const Workshop& workshop) {
    const auto& rules = world.rules.estates;
    std::uint32_t taken = 0;
    for (const Player& holder : world.state.muster.players)
        taken += holding_in(holder, port.id).shares[workshop.good].held;
    const double par = par_of(world.rules, workshop);
    const double paid = holding_in(player, port.id).shares[workshop.good].paid;
    return {.for_sale = workshop.owner == Proprietor::crown
                            ? 0
                            : rules.most_shares - std::min(taken, rules.most_shares),
            .ask = par * (1 + rules.share_dearness * taken),
            .bid = lesser(par, paid) * rules.share_resale};
}

void pay_dividends(World& world, Player& player, Port& port) {
    for (const Good good : workshop_goods) {
        Shareholding& own = open_holding(player, port.id).shares[good];
        if (own.held == 0) continue;
        const Workshop* workshop = find_workshop(port, good);
        if (workshop == nullptr) {
            own = {};
            tell_player(player, announce(world, EventKind::shares_lost, {.port = &port, .good = good}));
            continue;
        }
        double dividend = 0;
        draw_on_owner(port, *workshop, dividend, workshop->profit * own.held / shares_in_all);
        enter_in_accounts(player, AccountHeading::dividends, pay_in(player, port, dividend, dividend));
    }
}

Objection check_order(const DeckView& deck, const BuyShares& order) {
    if (auto refusal = check_workshop(deck, order.good, order.shares)) return refusal;
    if (auto refusal = check_room_for_holding(deck)) return refusal;
    const Workshop& workshop = *find_workshop(*deck.port(), order.good);
    const double for_sale = quote_shares(deck.world, deck.player, *deck.port(), workshop).for_sale;
    if (order.shares > for_sale) return Refusal{RefusalCode::none_for_sale, "shares", for_sale};
    return check_price(deck, price_of_shares(deck, workshop, order.shares));
}

void carry_out(const Deck& deck, const BuyShares& order) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const Workshop& workshop = *find_workshop(port, order.good);
    const double price = price_of_shares(deck, workshop, order.shares);
    const double paid = workshop.owner == Proprietor::town
                            ? deposit(port, ship.gold, price, Flow::profits)
                            : transfer(ship.gold, port.folk.classes[Calling::merchants].gold, price);
    Shareholding& own = open_holding(player, port.id).shares[order.good];
    own = {own.held + order.shares, (own.paid * own.held + paid) / (own.held + order.shares)};
    announce(world, EventKind::shares_bought,
             {.port = &port, .ship = &ship, .good = order.good, .amount = 1.0 * order.shares, .gold = paid});
}

// The town buys them, as it would a cargo.
Objection check_order(const DeckView& deck, const SellShares& order) {
    if (auto refusal = check_workshop(deck, order.good, order.shares)) return refusal;
    const Port& port = *deck.port();
    const double bid = quote_shares(deck.world, deck.player, port, *find_workshop(port, order.good)).bid;
    return check_limits(
        order.shares, "shares",
        {{RefusalCode::no_shares, holding_in(deck.player, port.id).shares[order.good].held},
         {RefusalCode::none_wanted, purse_for(deck.world.rules, port, order.good) / greater(bid, 1e-9)}});
}

void carry_out(const Deck& deck, const SellShares& order) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const double bid = quote_shares(world, player, port, *find_workshop(port, order.good)).bid;
    const double paid = withdraw(port, ship.gold, bid * order.shares, Flow::profits);
    open_holding(player, port.id).shares[order.good].held -= order.shares;
    close_empty_holdings(player);
    announce(world, EventKind::shares_sold,
             {.port = &port, .ship = &ship, .good = order.good, .amount = 1.0 * order.shares, .gold = paid});
}

}  // namespace spindrift::sim
