#include "sim/mechanics/accounts/holdings.hpp"

#include "sim/mechanics/accounts/ledger.hpp"

namespace spindrift::sim {
namespace {

// A ship that has been taken from her is hers until she learns of it, a moment later.
void each_ship_owned(const World& world, const Player& player, const auto& visit) {
    const auto if_hers = [&](ShipId id) {
        const Ship* ship = world.find(world.handle_of(id));
        if (ship != nullptr && ship->player == player.id) visit(*ship);
    };
    if_hers(player.ship);
    for (const HiredShip& hired : player.fleet) if_hers(hired.ship);
}

}  // namespace

const Holding& holding_in(const Player& player, PortId port) {
    static const Holding nothing;
    const auto found = std::ranges::find(player.holdings, port, &Holding::port);
    return found != player.holdings.end() ? *found : nothing;
}

Holding& open_holding(Player& player, PortId port) {
    const auto place = std::ranges::lower_bound(player.holdings, port, {}, &Holding::port);
    if (place != player.holdings.end() && place->port == port) return *place;
    return *player.holdings.insert(place, {port});
}

bool has_room_for_holding(const Rules& rules, const Player& player, PortId port) {
    return holding_in(player, port).port || player.holdings.size() < rules.estates.most_holdings;
}

void close_empty_holdings(Player& player) {
    std::erase_if(player.holdings, [](const Holding& holding) {
        constexpr double dust = 1e-9;
        return holding.deposit < dust && holding.loan < dust && holding.warehouse.level == 0 &&
               std::ranges::all_of(holding.shares, [](const Shareholding& own) { return own.held == 0; });
    });
}

double pay_in(Player& player, Port& port, double& from, double gold) {
    const double paid = transfer(from, port.folk.bank.coin, gold);
    if (paid > 0) adjust_deposit(player, port, paid);
    return paid;
}

double pay_out(Player& player, Port& port, double& into, double gold) {
    const double paid =
        transfer(port.folk.bank.coin, into, lesser(gold, holding_in(player, port.id).deposit));
    if (paid > 0) adjust_deposit(player, port, -paid);
    close_empty_holdings(player);
    return paid;
}

void adjust_deposit(Player& player, Port& port, double change) {
    open_holding(player, port.id).deposit += change;
    port.folk.bank.players_claim += change;
}

void adjust_loan(Player& player, Port& port, double change) {
    open_holding(player, port.id).loan += change;
    port.folk.bank.players_claim -= change;
}

double debts_of(const Player& player) {
    double debts = player.debt;
    for (const Holding& holding : player.holdings) debts += holding.loan;
    return debts;
}

double gold_of(const World& world, const Player& player) {
    double gold = 0;
    each_ship_owned(world, player, [&](const Ship& ship) { gold += ship.gold; });
    for (const Holding& holding : player.holdings) gold += holding.deposit;
    return gold;
}

double worth_at_cost(const Rules& rules, const Goods& goods, const Purchases& purchases) {
    double sum = 0;
    for (const Good good : cargo_goods)
        sum += goods[good] * lesser(purchases[good].price, rules.goods[good].base_price);
    return sum;
}

double hulls_worth(const Player& player) {
    double sum = player.title.worth;
    for (const HiredShip& hired : player.fleet) sum += hired.title.worth;
    return sum;
}

double worth_of(const World& world, const Player& player) {
    const Rules& rules = world.rules;
    double sum = gold_of(world, player) + hulls_worth(player) - debts_of(player);
    each_ship_owned(world, player, [&](const Ship& ship) {
        sum += worth_at_cost(rules, ship.cargo, purchases_of(player, ship));
    });
    for (const Holding& holding : player.holdings) {
        sum += worth_at_cost(rules, holding.warehouse.goods, holding.warehouse.purchases);
        for (const auto& [held, paid] : holding.shares) sum += held * paid * rules.estates.share_resale;
    }
    return sum;
}

}  // namespace spindrift::sim
