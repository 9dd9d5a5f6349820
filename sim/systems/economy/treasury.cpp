#include "sim/systems/economy/economy.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double elapsed_days = in_days(society_period);
constexpr double inbound_fade_per_day = 0.7;  // so that a cargo lost at sea is not awaited for ever

void collect(World& world, Port& port) {
    const double income = earn(world, port, daily_income(world, port) * elapsed_days, Flow::income);
    if (Magistrate* magistrate = port.magistrate()) {
        withdraw(port, magistrate->hoard,
                 income * (0.5 - magistrate->integrity) * world.rules.policy.skim_rate, Flow::graft);
    }
}

// Ships are paid first, every one that the port believes it has, and the workshops get what is left.
void pay_upkeep(World& world, Port& port) {
    const Rules& rules = world.rules;
    double fleet_bill = 0;
    for (const FleetEntry& entry : port.fleet) fleet_bill += rules.hulls[entry.hull_class].upkeep;
    spend(world, port, fleet_bill * elapsed_days, Flow::ship_upkeep);

    const double works_bill = rules.treasury.workshop_upkeep * port.population *
                              static_cast<double>(port.workshops.size()) *
                              factor(world, port, Stat::workshop_upkeep) * elapsed_days;
    port.funding = works_bill > 0 ? spend(world, port, works_bill, Flow::workshop_upkeep) / works_bill : 1;

    const double excess = port.gold - treasury_limit(rules, port);
    spend(world, port, excess * clamp01(rules.treasury.fritter_per_day * elapsed_days), Flow::extravagance);
}

void settle(World& world, Port& port) {
    collect(world, port);
    pay_upkeep(world, port);
    for (const Good good : every<Good>) {
        const double keeps =
            good == Good::food ? (1 + world.rules.building.granary_keeping * level_of(port, Work::granary)) *
                                     greater(0.1, factor(world, port, Stat::food_keeping))
                               : 1;
        use_up(world, port, good, port.stock[good] * world.rules.goods[good].spoilage / keeps * elapsed_days,
               Flow::spoiled);
        double& inbound = port.inbound[good];
        inbound = inbound < 1 ? 0 : inbound * (1 - inbound_fade_per_day * elapsed_days);
    }
}

void close_day(World&, Port& port) {
    for (Account* account : {&port.food_account, &port.gold_account, &port.fealty.chest.gold_account})
        *account = {.yesterday = account->today};
}

}  // namespace

void keep_accounts(World& world) {
    each_port<society_period>(world, settle);
    each_port<ticks_per_day>(world, close_day);
}

}  // namespace spindrift::sim
