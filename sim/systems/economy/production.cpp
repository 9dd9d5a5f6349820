#include "sim/systems/economy/economy.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double shift_days = in_days(economy_period);

// Nobody works for what will not sell: effort falls with the price, and stops at break-even or a full store.
double effort(const Rules& rules, const Port& port, Good good) {
    const double break_even = rules.production.break_even;
    const double room = clamp01(8 * (1 - port.stock[good] / rules.goods[good].most_stock));
    return lesser(room, clamp01((price_level(rules, port, good) - break_even) / (1 - break_even)));
}

void gather(World& world, Port& port, Good good, double share) {
    const double yield =
        (is_crop(good) ? world.rules.production.crop_share * factor(world, port, Stat::food_crops)
                       : factor(world, port, Stat::other_raws)) *
        factor(world, port, Stat::output);
    produce(world, port, good,
            world.rules.production.primary_per_day * share * yield * effort(world.rules, port, good) *
                shift_days);
}

// Makes up to `most` of a good from `per_unit` of each input, as far as it pays. Returns what it made.
double work(World& world, Port& port, Good good, std::span<const Good> inputs, double per_unit, double most) {
    const Rules& rules = world.rules;
    const auto value = [&](Good of) { return rules.goods[of].base_price * price_level(rules, port, of); };
    double cost = 0;
    for (const Good input : inputs) cost += value(input) * per_unit;
    double amount = most * lesser(effort(rules, port, good),
                                  clamp01((1 - cost / value(good)) / rules.production.full_margin));
    amount = lesser(amount, rules.goods[good].most_stock - port.stock[good]);
    for (const Good input : inputs) {
        // The hungry eat the seed corn; any other trade leaves some of a local good for export.
        const double kept = good != Good::food && grows(port, input)
                                ? rules.production.raw_kept_share * port.target[input]
                                : 0;
        amount = lesser(amount, (port.stock[input] - kept) / greater(per_unit, 1e-9));
    }
    if (amount <= 0) return 0;
    for (const Good input : inputs) use_up(world, port, input, amount * per_unit, Flow::used_in_recipes);
    return produce(world, port, good, amount);
}

void run_workshop(World& world, Port& port, Workshop& workshop, double capacity) {
    const auto& rules = world.rules.production;
    const double staffed = staffing(world.rules, port, port.workshops.size());
    const bool warlike = workshop.good == Good::weapons || workshop.good == Good::ships;
    const double kept_up = port.is_haven() && !warlike ? 0 : lesser(staffed, port.funding);
    workshop.condition += clamp(kept_up - workshop.condition, -rules.rot_per_day * shift_days,
                                rules.recovery_per_day * shift_days);

    const bool yard = workshop.good == Good::ships;
    const double full =
        yard ? rules.ships_per_day * factor(world, port, Stat::output) * shift_days : capacity;
    const double made = work(world, port, workshop.good, inputs_of(workshop.good),
                             yard ? rules.materials_per_ship : 1, full * workshop.condition * staffed);

    // One that rests because the stores are full is not idle: one that is needed and cannot work is.
    const bool needed = port.stock[workshop.good] < 0.7 * port.target[workshop.good];
    const bool idle = kept_up < 0.3 || (needed && made < 0.02 * full);
    workshop.status = idle ? WorkshopStatus::idle : WorkshopStatus::running;
    if (workshop.condition < rules.derelict_below) workshop.status = WorkshopStatus::derelict;
    workshop.idle_days = greater(
        0, workshop.idle_days + (workshop.status == WorkshopStatus::running ? -shift_days : shift_days));
}

// Kitchens and breweries need no workshop, so a poor port cannot let its own food supply rot.
void run_trades(World& world, Port& port) {
    const Rules& rules = world.rules;
    const double capacity =
        rules.production.recipe_per_head * port.population * factor(world, port, Stat::output) * shift_days;
    double kitchens = capacity;
    for (const Good& crop : inputs_of(Good::food)) {
        kitchens -= work(world, port, Good::food, {&crop, 1},
                         crop == Good::meat ? 1 / rules.production.food_per_meat : 1, kitchens);
    }
    if (grows(port, Good::grain) && food_days(rules, port) >= rules.population.secure_food_days) {
        work(world, port, Good::ale, inputs_of(Good::ale), 1, capacity);
    }
    for (Workshop& workshop : port.workshops) run_workshop(world, port, workshop, capacity);
}

}  // namespace

void produce_raw_goods(World& world) {
    each_port<economy_period>(world, [&](World&, Port& port) {
        gather(world, port, port.primary, 1);
        gather(world, port, port.secondary, world.rules.production.secondary_share);
    });
}

void produce_finished_goods(World& world) {
    each_port<economy_period>(world, run_trades);
}

}  // namespace spindrift::sim
