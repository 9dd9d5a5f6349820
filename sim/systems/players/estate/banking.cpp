#include "sim/systems/players/estate/banking.hpp"

#include "sim/mechanics/accounts/absences.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/estates/renown.hpp"
#include "sim/systems/players/intents.hpp"

namespace spindrift::sim {
namespace {

constexpr double least_sum = 0.01;
constexpr double least_failure = 1;  // gold
constexpr double all_there_is = 1e300;

Objection check_sum(const DeckView& deck, const std::optional<double>& gold) {
    if (gold && !(*gold >= least_sum)) return Refusal{RefusalCode::bad_gold, "gold"};
    return check_quay(deck);
}

Objection check_gold_limits(const std::optional<double>& gold, Limits limits) {
    return check_limits(gold.value_or(least_sum), gold ? "gold" : "", limits);
}

double credit_of(const World& world, const Player& player, const Port& port) {
    const auto& rules = world.rules.estates;
    const double regard = regard_of(player, port.id);
    if (regard < 0) return 0;
    return greater(0,
                   hulls_worth(player) * rules.hull_credit + regard * rules.regard_credit - debts_of(player));
}

auto& title_to_insure(auto& player, const Insure& order) {
    return order.consort ? find_hired(player, order.consort)->title : player.title;
}

// The townsfolk have lost all their savings already, and the players share what is left.
void fail(World& world, Port& port) {
    auto& players = world.state.muster.players;
    double deposits = 0;
    for (const Player& player : players) deposits += holding_in(player, port.id).deposit;
    const double lost = lesser(deposits, -port.folk.bank.savings());
    if (lost < least_failure) return;
    const Event event =
        announce(world, EventKind::bank_failed, {.port = &port, .amount = lost / deposits, .gold = lost});
    for (Player& player : players) {
        const double hers = holding_in(player, port.id).deposit * (lost / deposits);
        if (hers <= 0) continue;
        adjust_deposit(player, port, -hers);
        enter_in_accounts(player, AccountHeading::bank_failures, -hers);
        tell_player(player, event);
    }
}

// The bank takes her deposit and writes off the rest, which her backers buy up and collect.
void call_loan(World& world, Player& player, Port& port) {
    const double loan = holding_in(player, port.id).loan;
    const double taken = lesser(loan, holding_in(player, port.id).deposit);
    adjust_deposit(player, port, -taken);
    adjust_loan(player, port, -loan);
    enter_in_accounts(player, AccountHeading::repaid, -taken);
    player.debt += loan - taken;
    if (loan - taken >= least_sum) earn_name(world, player, port.id, -world.rules.estates.default_regard);
    tell_player(player, announce(world, EventKind::loan_called, {.port = &port, .gold = loan}));
}

}  // namespace

double most_to_withdraw(const Player& player, const Port& port) {
    return lesser(holding_in(player, port.id).deposit, port.folk.bank.coin);
}

double most_to_borrow(const World& world, const Player& player, const Port& port) {
    return lesser(credit_of(world, player, port), port.folk.bank.coin);
}

InsuranceQuote insurance_for(const World& world, const Title& title, const Port& port) {
    const double cover = round_down(clamp(port.folk.bank.savings(), 0, title.worth));
    return {cover, cover * world.rules.estates.premium * (1 + port.danger)};
}

void deposit_gold(const Deck& deck, double gold) {
    const double paid = pay_in(deck.player, deck.quay(), deck.ship.gold, gold);
    deck.enter_payment(EventKind::deposited, {.port = &deck.quay(), .gold = paid});
}

void withdraw_gold(const Deck& deck, double gold) {
    const double paid = pay_out(deck.player, deck.quay(), deck.ship.gold, gold);
    deck.enter_payment(EventKind::withdrawn, {.port = &deck.quay(), .gold = paid});
}

void claim_insurance(World& world, Player& player, const Title& title) {
    if (!title.cover || world.now() > title.cover->until) return;
    Port& port = world.port(title.cover->port);
    const double gold = title.cover->gold;
    adjust_deposit(player, port, gold);
    enter_in_accounts(player, AccountHeading::insurance, gold);
    tell_player(player, announce(world, EventKind::claim_paid, {.port = &port, .gold = gold}));
    fail(world, port);
}

void reckon_with_bank(World& world, Player& player, Port& port) {
    const auto& rules = world.rules.estates;
    const Holding& holding = holding_in(player, port.id);
    const double interest =
        clamp(port.folk.bank.savings() * rules.most_interest, 0, holding.deposit * rules.deposit_rate);
    adjust_deposit(player, port, interest);
    enter_in_accounts(player, AccountHeading::interest, interest);
    adjust_loan(player, port, holding.loan * rules.loan_rate);
    if (holding.loan > 0 && world.now() >= holding.loan_due) call_loan(world, player, port);
    if (port.folk.bank.savings() < 0) fail(world, port);
}

Objection check_order(const DeckView& deck, const DepositGold& order) {
    if (auto refusal = check_sum(deck, order.gold)) return refusal;
    if (auto refusal = check_room_for_holding(deck)) return refusal;
    return check_gold_limits(order.gold, {{RefusalCode::none_aboard, deck.ship.gold}});
}

void carry_out(const Deck& deck, const DepositGold& order) {
    deposit_gold(deck, order.gold.value_or(all_there_is));
}

Objection check_order(const DeckView& deck, const WithdrawGold& order) {
    if (auto refusal = check_sum(deck, order.gold)) return refusal;
    const Port& port = *deck.port();
    return check_gold_limits(order.gold, {{RefusalCode::no_deposit, holding_in(deck.player, port.id).deposit},
                                          {RefusalCode::bank_short, port.folk.bank.coin}});
}

void carry_out(const Deck& deck, const WithdrawGold& order) {
    withdraw_gold(deck, order.gold.value_or(all_there_is));
}

Objection check_order(const DeckView& deck, const BorrowGold& order) {
    if (auto refusal = check_sum(deck, order.gold)) return refusal;
    if (auto refusal = check_room_for_holding(deck)) return refusal;
    const Port& port = *deck.port();
    return check_gold_limits(order.gold,
                             {{RefusalCode::no_security, credit_of(deck.world, deck.player, port)},
                              {RefusalCode::bank_short, port.folk.bank.coin}});
}

// Borrowing more does not put off the day.
void carry_out(const Deck& deck, const BorrowGold& order) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    const double asked = lesser(order.gold.value_or(all_there_is), most_to_borrow(world, player, port));
    const double lent = transfer(port.folk.bank.coin, ship.gold, asked);
    if (Holding& holding = open_holding(player, port.id); holding.loan < least_sum)
        holding.loan_due = world.now() + days(world.rules.estates.loan_days);
    adjust_loan(player, port, lent);
    deck.enter_payment(EventKind::borrowed, {.port = &port, .gold = lent});
}

Objection check_order(const DeckView& deck, const RepayGold& order) {
    if (auto refusal = check_sum(deck, order.gold)) return refusal;
    return check_gold_limits(order.gold,
                             {{RefusalCode::no_loan, holding_in(deck.player, deck.port()->id).loan},
                              {RefusalCode::none_aboard, deck.ship.gold}});
}

void carry_out(const Deck& deck, const RepayGold& order) {
    Port& port = deck.quay();
    const double loan = holding_in(deck.player, port.id).loan;
    // Nobody is left owing a fraction of a penny.
    const double due = order.gold && *order.gold < loan - least_sum ? *order.gold : loan;
    const double paid = transfer(deck.ship.gold, port.folk.bank.coin, due);
    adjust_loan(deck.player, port, -paid);
    close_empty_holdings(deck.player);
    deck.enter_payment(EventKind::bank_repaid, {.port = &port, .gold = paid});
}

Objection check_order(const DeckView& deck, const Insure& order) {
    if (auto refusal = order.consort ? check_consort(deck.world, deck.player, order.consort) : Objection{})
        return refusal;
    if (auto refusal = check_quay(deck)) return refusal;
    const Title& title = title_to_insure(deck.player, order);
    if (title.worth < 1) return Refusal{RefusalCode::nothing_to_insure};
    const auto [cover, premium] = insurance_for(deck.world, title, *deck.port());
    if (cover < 1) return Refusal{RefusalCode::bank_short};
    if (auto refusal = check_room_for_holding(deck)) return refusal;
    return check_price(deck, premium);
}

// It takes the place of any cover that the hull has.
void carry_out(const Deck& deck, const Insure& order) {
    const auto& [world, player, ship] = deck;
    Port& port = deck.quay();
    Title& title = title_to_insure(player, order);
    const auto [cover, premium] = insurance_for(world, title, port);
    title.cover = {port.id, cover, world.now() + days(world.rules.estates.cover_days)};
    announce(world, EventKind::insured,
             {.port = &port,
              .ship = &ship,
              .other_ship = order.consort ? world.find(world.handle_of(order.consort)) : nullptr,
              .amount = world.rules.estates.cover_days,
              .gold = transfer(ship.gold, port.folk.bank.coin, premium)});
}

}  // namespace spindrift::sim
