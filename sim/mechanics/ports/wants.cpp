#include "sim/mechanics/ports/wants.hpp"

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/works.hpp"

namespace spindrift::sim {
namespace {

constexpr double typical_population = 130;
constexpr double most_means = 1.2;
constexpr double easy_treasury = 0.7;  // the share of its limit at which a port wants every comfort

Stat demand_for(Good good) {
    switch (good) {
        case Good::food:
            return Stat::food_demand;
        case Good::ale:
            return Stat::ale_demand;
        case Good::clothing:
            return Stat::clothing_demand;
        case Good::weapons:
            return Stat::weapons_demand;
        case Good::luxuries:
            return Stat::luxuries_demand;
        default:
            return Stat::materials_demand;
    }
}

bool lean_season_comes(const World& world) {
    const Rules& rules = world.rules;
    return rules.seasons[season_at(rules, world.now() + days(rules.weather.season_days))].food_crops < 1;
}

// Wanting less when the treasury is low is what lets a poor port save, and keeps its prices meaningful.
double means_of(const Rules& rules, const Port& port) {
    const double savings = port.gold - rules.policy.reserve;
    return clamp(savings / (easy_treasury * treasury_limit(rules, port)), rules.market.least_means,
                 most_means);
}

}  // namespace

std::span<const Good> inputs_of(Good good) {
    static constexpr std::array crops{Good::meat, Good::grain};
    static constexpr std::array mash{Good::grain, Good::wood};
    static constexpr std::array cloth{Good::fiber};
    static constexpr std::array timber_and_iron{Good::wood, Good::iron};
    static constexpr std::array bullion{Good::precious_metal};
    switch (good) {
        case Good::food:
            return crops;
        case Good::ale:
            return mash;
        case Good::clothing:
            return cloth;
        case Good::weapons:
        case Good::ships:
            return timber_and_iron;
        case Good::luxuries:
            return bullion;
        default:
            return {};
    }
}

double larder_factor(const World& world, const Port& port) {
    const Rules& rules = world.rules;

    return 1 + rules.building.granary_store * level_of(port, Work::granary) +
           (lean_season_comes(world) ? rules.population.winter_store : 0);
}

Goods wants(const World& world, const Port& port) {
    const Rules& rules = world.rules;
    const double means = means_of(rules, port);
    Goods wanted;
    for (const Good good : cargo_goods) {
        wanted[good] =
            rules.goods[good].wanted_per_head * port.population * factor(world, port, demand_for(good));
    }
    for (const Good good : comfort_goods) wanted[good] *= means;
    wanted[Good::food] *= larder_factor(world, port);
    if (port.is_ruin()) return wanted;

    const auto deal_in = [&](Good good, double scale) {
        wanted[good] = greater(wanted[good], rules.goods[good].trade_stock * scale);
    };
    const double input_scale = clamp(port.population / typical_population, 0.3, 1.5) * 0.5 *
                               factor(world, port, Stat::materials_demand);
    const auto make = [&](Good good) {
        deal_in(good, 1);
        for (const Good input : inputs_of(good))
            deal_in(input, good == Good::ships ? input_scale / 2 : input_scale);
    };
    deal_in(port.primary, 1);
    deal_in(port.secondary, 0.6);
    if (is_crop(port.primary)) deal_in(Good::food, 1);
    if (lean_season_comes(world))
        wanted[Good::food] += rules.diplomacy.store_per_ally * static_cast<double>(port.supplied.size());
    if (grows(port, Good::grain)) make(Good::ale);
    for (const Workshop& workshop : port.workshops) make(workshop.good);
    if (find_modifier(port, garrison_modifier) != nullptr) {
        wanted[Good::weapons] = greater(wanted[Good::weapons], rules.policy.garrison_weapons);
    }
    return wanted;
}

}  // namespace spindrift::sim
