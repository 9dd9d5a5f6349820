#include "sim/systems/economy/economy.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double no_market_below = 0.5;  // units; a want that has dwindled to this is dropped

void revise_wants(World& world, Port& port) {
    const Goods wanted_now = wants(world, port);
    for (const Good good : every<Good>) {
        double& target = port.target[good];
        target = ease(target, wanted_now[good], world.rules.market.wants_per_day * in_days(society_period));
        if (wanted_now[good] <= 0 && target < no_market_below) target = 0;
    }
}

void reprice(World& world, Port& port) {
    const Rules& rules = world.rules;
    for (const Good good : every<Good>) {
        const double level = rules.goods[good].base_price * price_level(rules, port, good);
        port.price[good] =
            ease(port.price[good], level, rules.market.price_per_second * in_seconds(economy_period));
    }
}

// Whether it has word of a lawful port, within a captain's reach, that could supply all that the purse
// rewards.
bool can_be_had(const World& world, const Port& port, Good good) {
    const auto& rules = world.rules;
    return std::ranges::any_of(port.book, [&](const Report& report) {
        return from_tally(report.stocks[good]) * rules.market.contract_reward >=
                   rules.market.contract_purse &&
               !hostile(world, port, report) &&
               within(world.position(port.id), world.position(report.port), rules.voyages.range) &&
               Belief(world, &report).will_sell(good) * rules.market.contract_reward >=
                   rules.market.contract_purse;
    });
}

// The scarcest good that can be had; between two as scarce, food, and then what the ruler's agenda needs.
std::optional<Good> good_to_contract(const World& world, const Port& port, const Magistrate& magistrate) {
    const Rules& rules = world.rules;
    constexpr EnumArray<Agenda, Good> favoured{
        {Good::grain, Good::iron, Good::clothing, Good::weapons, Good::luxuries, Good::ale}};
    std::optional<Good> scarcest;
    double keenest = 0;
    for (const Good good : cargo_goods) {
        if (port.target[good] * rules.market.contract_reward < rules.market.contract_purse) continue;
        const double shortage =
            rules.market.contract_shortage - port.stock[good] / greater(port.target[good], 1);
        const double keenness =
            shortage * (good == Good::food ? 9 : 1) * (good == favoured[magistrate.agenda] ? 3 : 1);
        if (keenness <= keenest || !can_be_had(world, port, good)) continue;
        keenest = keenness;
        scarcest = good;
    }
    return scarcest;
}

void review_contract(World& world, Port& port) {
    const auto& rules = world.rules.market;
    if (port.contract) {
        review_delivery(world, port);
        if (port.contract && world.now() >= port.contract->until) close_contract(world, port, Cause::expired);
        return;
    }
    const Magistrate* magistrate = port.magistrate();
    if (magistrate == nullptr || world.now() < port.next_contract || port.gold < rules.contract_treasury)
        return;
    const std::optional<Good> good = good_to_contract(world, port, *magistrate);
    if (!good) return;
    port.contract = Contract{.good = *good, .until = world.now() + days(rules.contract_days)};
    const double purse = withdraw(port, port.contract->escrow, rules.contract_purse, Flow::contracts);
    announce(world, EventKind::contract_posted, {.port = &port, .good = good, .gold = purse});
}

}  // namespace

void set_prices(World& world) {
    each_port<society_period>(world, revise_wants);
    each_port<economy_period>(world, reprice);
}

void post_contracts(World& world) {
    each_port<ticks_per_day>(world, review_contract);
}

}  // namespace spindrift::sim
