#include "sim/mechanics/ports/market.hpp"

#include <algorithm>
#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ports/opinions.hpp"

namespace spindrift::sim {

Terms terms_for(const World& world, const Port& host, const Ship& caller) {
    const double spread = world.rules.market.spread;
    if (!caller.home || caller.home == host.id) return {1 + spread, 1 - spread};
    const double opinion = opinion_of(world, host, caller.home);
    const double favour = opinion * world.rules.diplomacy.price_skew;
    const bool compatriot = host.fealty.realm && caller.flag.realm == host.fealty.realm;
    const bool of_sphere = std::ranges::count(host.fealty.statutes.customs, caller.flag.realm) > 0;
    const double tariff = compatriot || of_sphere ? 0 : host.policy.tariff;
    return {(1 + spread) * (1 - favour) * (1 + tariff), (1 - spread) * (1 + favour),
            opinion <= world.rules.diplomacy.embargo_below,
            !caller.player && (of_sphere || stance_toward(world, host, caller.home) == Stance::ally), tariff};
}

double worth(const Goods& goods, const Goods& prices) {
    double sum = 0;
    for (const Good good : cargo_goods) sum += goods[good] * prices[good];
    return sum;
}

double base_worth(const Rules& rules, const Goods& goods) {
    double sum = 0;
    for (const Good good : cargo_goods) sum += goods[good] * rules.goods[good].base_price;
    return sum;
}

double sell_to(World& world, Port& host, Ship& ship, Good good, double quantity, const Terms& terms) {
    const Rules& rules = world.rules;
    const double price = host.price[good] * terms.bid;
    const double taken =
        lesser(wanted(rules, host, good), purse_for(rules, host, good) / greater(price, 1e-9));
    const double sold = land(host, ship.cargo, good, lesser(quantity, taken), Flow::imports);
    withdraw(host, ship.gold, sold * price, Flow::imports);
    if (host.contract && host.contract->good == good) {
        transfer(host.contract->escrow, ship.gold, sold * rules.market.contract_reward);
        review_delivery(world, host);
    }
    return sold;
}

double buy_from(World& world, Port& host, Ship& ship, Good good, double quantity, const Terms& terms) {
    const double price = host.price[good] * terms.ask;
    const double offered = terms.ally && good == Good::food ? food_for_ally(world.rules, host)
                                                            : for_sale(world.rules, host, good);
    const double possible = lesser(offered, hold_free(world.rules, ship));
    const double affordable = ship.gold / greater(price, 1e-9);
    const double bought =
        load(host, ship.cargo, good, lesser(quantity, lesser(possible, affordable)), Flow::exports);
    const double paid = deposit(host, ship.gold, bought * price, Flow::exports);
    if (host.fealty.realm) host.fealty.duties += paid * terms.tariff / (1 + terms.tariff);
    return bought;
}

void review_delivery(World& world, Port& port) {
    if (!port.contract) return;
    const Good good = port.contract->good;
    if (port.stock[good] >= world.rules.market.import_below * port.target[good]) {
        close_contract(world, port, Cause::stocked);
    } else if (port.contract->escrow <= 0) {
        close_contract(world, port, Cause::purse_spent);
    }
}

void close_contract(World& world, Port& port, Cause cause) {
    if (!port.contract) return;
    deposit(port, port.contract->escrow, port.contract->escrow, Flow::contracts);
    announce(world, EventKind::contract_closed, {.port = &port, .cause = cause, .good = port.contract->good});
    port.contract.reset();
    port.next_contract = world.now() + days(world.rules.market.contract_rest_days);
}

}  // namespace spindrift::sim
