#include "sim/pipeline/census.hpp"

#include <algorithm>

#include "sim/mechanics/ports/town.hpp"

namespace spindrift::sim {
namespace {

// These define the measures, so they are not rules: a world must not be able to move its own yardstick.
constexpr double famine_food_days = 0.4;
constexpr double pinned_within = 0.01;

}  // namespace

bool price_is_pinned(const Rules& rules, const Port& port, Good good) {
    const double level = port.price[good] / rules.goods[good].base_price;
    return level <= rules.market.least_price * (1 + pinned_within) ||
           level >= rules.market.most_price * (1 - pinned_within);
}

Census take_census(const World& world) {
    const Derived& derived = world.derived;
    Census census{.tick = world.now(),
                  .merchants = derived.afloat[Role::merchant],
                  .pirates = derived.afloat[Role::pirate],
                  .privateers = derived.afloat[Role::privateer],
                  .havens = derived.havens};
    const auto ports = static_cast<double>(std::ranges::count(world.state.ports, false, &Port::wild));
    double capacity = 0;
    double markets = 0;
    for (const Port& port : world.state.ports) {
        if (port.wild) continue;
        census.people += port.population;
        census.gold += port.gold;
        capacity += port.capacity;
        census.famine_share += food_days(world.rules, port) < famine_food_days ? 1 : 0;
        census.declared_famine_share += port.famine ? 1 : 0;
        census.shipless_share += !port.is_haven() && derived.hulls[port.id.value] == 0 ? 1 : 0;
        census.prosperity += port.prosperity / ports;
        census.loyalty += port.loyalty / ports;
        census.lawlessness += port.lawlessness / ports;
        for (const Good good : every<Good>) {
            census.prices[good] += port.price[good] / ports;
            if (port.target[good] <= 0) continue;
            ++markets;
            census.pinned_price_share += price_is_pinned(world.rules, port, good) ? 1 : 0;
        }
    }
    census.population_share = census.people / capacity;
    census.famine_share /= ports;
    census.declared_famine_share /= ports;
    census.shipless_share /= greater(1, ports - derived.havens);
    census.pinned_price_share /= greater(1, markets);
    return census;
}

std::span<const Census> settled_days(std::span<const Census> daily) {
    if (daily.empty()) return {};
    const auto settled =
        std::ranges::find_if(daily, [](const Census& day) { return day.tick >= settling_time; });
    return {std::min(settled, daily.end() - 1), daily.end()};
}

Health assess_health(std::span<const Census> daily) {
    const std::span<const Census> samples = settled_days(daily);
    if (samples.empty()) return {};
    const auto mean = [&](auto measure) {
        double sum = 0;
        for (const Census& day : samples) sum += measure(day);
        return sum / static_cast<double>(samples.size());
    };
    const auto mean_of = [&](double Census::* share) {
        return mean([&](const Census& day) { return day.*share; });
    };
    const double pirates = mean([](const Census& day) { return day.pirates; });
    const double variance = mean([&](const Census& day) { return squared(day.pirates - pirates); });
    return {
        .population_share = mean_of(&Census::population_share),
        .famine_share = mean_of(&Census::famine_share),
        .shipless_share = mean_of(&Census::shipless_share),
        .pinned_price_share = mean_of(&Census::pinned_price_share),
        .pirate_cv = pirates > 0 ? square_root(variance) / pirates : 0,
        .days_without_pirates = static_cast<std::uint32_t>(std::ranges::count(samples, 0U, &Census::pirates)),
        .declared_famine_share = mean_of(&Census::declared_famine_share),
        .pirate_free_share = mean([](const Census& day) { return day.pirates == 0 ? 1 : 0; })};
}

}  // namespace spindrift::sim
