#include "sim/systems/economy/economy.hpp"

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/lodes.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/mechanics/ports/works.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double shift_days = in_days(economy_period);
constexpr double makeshift_from = 0.7;  // of the highest price

// A great town has stores to match.
double most_stock(const Rules& rules, const Port& port, Good good) {
    return good == Good::ships ? rules.goods[good].most_stock
                               : greater(rules.goods[good].most_stock, 2 * port.target[good]);
}

// Nobody works for what will not sell: effort falls with the price, and stops at break-even or a full store.
double effort(const Rules& rules, const Port& port, Good good) {
    const double break_even = rules.production.break_even;
    const double room = clamp01(8 * (1 - port.stock[good] / most_stock(rules, port, good)));
    return lesser(room, clamp01((price_level(rules, port, good) - break_even) / (1 - break_even)));
}

void gather(World& world, Port& port, Good good, double share) {
    if (port.is_ruin()) return;
    const auto& building = world.rules.building;
    const double soil = is_crop(good)
                            ? world.rules.production.crop_share * factor(world, port, Stat::food_crops)
                            : lode_richness(world, port.id, good) * factor(world, port, Stat::other_raws);
    const double land =
        lerp(1, cleared_share(port), is_crop(good) ? building.crop_yield : building.raw_yield);
    const double yield = soil * land * factor(world, port, Stat::output);
    produce(world, port, good,
            world.rules.production.primary_per_day * share * yield * effort(world.rules, port, good) *
                shift_days);
}

// The last people of a ruin live by the shore.
void fish(World& world, Port& port) {
    if (port.blockaded_until > world.now()) return;
    const double caught = port.is_ruin()
                              ? 2 * world.rules.goods[Good::food].use_per_head * port.capacity
                              : world.rules.building.fishery_catch * level_of(port, Work::fishery) *
                                    factor(world, port, Stat::output) * factor(world, port, Stat::fishing);
    if (caught > 0)
        produce(world, port, Good::food, caught * effort(world.rules, port, Good::food) * shift_days);
}

// When a thing is very dear, people glean, mend and make do, which no trade could live on.
void make_shift(World& world, Port& port) {
    const Rules& rules = world.rules;
    for (const Good good : cargo_goods) {
        const double dearness = port.price[good] / (rules.goods[good].base_price * rules.market.most_price);
        if (good == Good::food || is_crop(good) || dearness <= makeshift_from) continue;
        produce(world, port, good,
                rules.production.makeshift_per_head * port.population * (dearness - makeshift_from) /
                    (1 - makeshift_from) * in_days(society_period));
    }
}

// Makes up to `most` of a good from `per_unit` of each input, as far as it pays. Returns what it made.
double work(World& world, Port& port, Good good, std::span<const Good> inputs, double per_unit, double most) {
    const Rules& rules = world.rules;
    const auto value = [&](Good of) { return rules.goods[of].base_price * price_level(rules, port, of); };
    double cost = 0;
    for (const Good input : inputs) cost += value(input) * per_unit;
    double amount = most * lesser(effort(rules, port, good),
                                  clamp01((1 - cost / value(good)) / rules.production.full_margin));
    amount = lesser(amount, most_stock(rules, port, good) - port.stock[good]);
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
    const double full = yard ? rules.ships_per_day * dockyard_pace(world.rules, port) *
                                   factor(world, port, Stat::output) * shift_days
                             : capacity;
    const double size = workshop.level * workshop.hired * factor(world, port, Stat::workshop_output);
    const double per_unit =
        (yard ? rules.materials_per_ship : 1) / (1 + world.rules.industry.economy * (workshop.level - 1));
    const double made = work(world, port, workshop.good, inputs_of(workshop.good), per_unit,
                             full * size * workshop.condition * staffed);
    workshop.takings += made * port.price[workshop.good];
    for (const Good input : inputs_of(workshop.good)) workshop.takings -= made * per_unit * port.price[input];

    // One that rests because the stores are full is not idle: one that is needed and cannot work is.
    const bool needed = port.stock[workshop.good] < 0.7 * port.target[workshop.good];
    const bool idle = kept_up < 0.3 || (needed && made < 0.02 * full * workshop.hired);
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
        // Its trades, its prices and its luck will ask for them in this same substep.
        fetch_all(port.workshops);
        fetch_all(port.modifiers);
        gather(world, port, port.primary, 1);
        gather(world, port, port.secondary, world.rules.production.secondary_share);
        fish(world, port);
    });
    each_port<society_period>(world, make_shift);
}

void produce_finished_goods(World& world) {
    each_port<economy_period>(world, run_trades);
}

}  // namespace spindrift::sim
