#include "sim/systems/economy/economy.hpp"

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/state/cadence.hpp"
#include "sim/systems/economy/famine.hpp"

namespace spindrift::sim {
namespace {

constexpr double meal_days = in_days(economy_period);

// A comfort is rationed as it runs short, and used more freely by a port that wants more of it.
void enjoy(World& world, Port& port, Good good) {
    const auto& rules = world.rules.goods[good];
    const double full = rules.use_per_head * port.population;
    const double rationed = lesser(port.stock[good], port.target[good]) * rules.use_per_head /
                            greater(rules.wanted_per_head, 1e-6);
    const double feast = good == Good::luxuries ? factor(world, port, Stat::luxury_use) : 1;
    use_up(world, port, good, lesser(full, rationed) * feast * meal_days, Flow::consumed);
}

void drill_militia(World& world, Port& port) {
    const auto& rules = world.rules.policy;
    const double drill = rules.militia_per_head * port.population * (1 + port.lawlessness) * meal_days;
    const double supply = lesser(1, port.stock[Good::weapons] / greater(rules.garrison_weapons, 1));
    use_up(world, port, Good::weapons,
           lesser(drill * supply, port.stock[Good::weapons] - rules.militia_floor), Flow::militia);
}

void bury(World& world, Port& port, double share_per_day, Flow flow) {
    const double dead = lesser(port.population * share_per_day * meal_days,
                               port.population - world.rules.population.least_people);
    to_sink(world.state.ledger[flow].people, port.population, dead);
}

void feed(World& world, Port& port) {
    const auto& rules = world.rules.population;
    const double hunger = food_per_day(world.rules, port) * meal_days;
    const double unmet = 1 - use_up(world, port, Good::food, hunger, Flow::consumed) / hunger;
    port.folk.fed = ease(port.folk.fed, 1 - unmet, 2 * meal_days);
    for (const Good good : comfort_goods) enjoy(world, port, good);
    drill_militia(world, port);

    bury(world, port, rules.starvation_per_day * unmet, Flow::starvation);
    bury(world, port, bonus(world, port, Stat::deaths_per_day), Flow::sickness);
    bury(world, port, rules.crowding_deaths * greater(0, 1 - port.capacity / port.population),
         Flow::sickness);
    const double larder_days = food_days(world.rules, port);
    if (larder_days >= rules.secure_food_days) {
        const double room = greater(1, port.capacity * (1 - rules.disorder_crowding * port.lawlessness));
        const double growth = rules.growth_per_day * factor(world, port, Stat::births) * port.population *
                              (1 - port.population / room);
        from_source(world.state.ledger[Flow::births].people, port.population, growth * meal_days);
    }
    mind_famine(world, port, larder_days);
}

}  // namespace

void feed_people(World& world) {
    each_port<economy_period>(world, feed);
}

}  // namespace spindrift::sim
