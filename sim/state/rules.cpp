#include "sim/state/rules.hpp"

namespace spindrift::sim {
namespace {

std::vector<ChanceEvent> default_chance_events() {
    const ChanceEvent blight{
        .name = "blight",
        .trigger = {{.measure = Measure::grows_food, .above = 0}},
        .mean_days = 200,
        .factors = {{.when = {.measure = Measure::summer, .above = 0}, .times = 0.6},
                    {.when = {.measure = Measure::winter, .above = 0}, .times = 2}},
        .effects = {{Stat::food_crops, -0.75}, {Stat::loyalty_per_day, -0.15}},
        .lasts_days = 8,
        .respite_days = 10,
    };
    const ChanceEvent plague{
        .name = "plague",
        .trigger = {{.measure = Measure::population, .above = 40}},
        .mean_days = 1500,
        .factors = {{.when = {.measure = Measure::crowding, .above = 0.9}, .times = 0.7},
                    {.when = {.measure = Measure::food_days, .below = 0.4}, .times = 0.3}},
        .effects = {{Stat::deaths_per_day, 0.05}, {Stat::output, -0.3}, {Stat::loyalty_per_day, -0.35}},
        .lasts_days = 9,
        .respite_days = 60,
        .carried_share = 0.4,
        .passed_share = 0.025,
    };
    return {blight, plague};
}

template <class Key, class Row>
void fill_column(EnumArray<Key, Row>& table, double Row::* column,
                 const std::array<double, count_of<Key>>& values) {
    for (std::size_t row = 0; row < values.size(); ++row) table.values[row].*column = values[row];
}

}  // namespace

Rules default_rules() {
    Rules rules{};
#define RULE_GROUP(Type, name, meaning) \
    {                                   \
        auto& group = rules.name;
#define END_GROUP(name) }
#define RULE_TABLE(Type, name, Key, meaning) \
    {                                        \
        using Row = Rules::Type;             \
        auto& table = rules.name;
#define END_TABLE(Type, name, Key) }
#define RULE(name, value, ...) group.name = value;
#define COUNT(name, value, ...) group.name = value;
#define COLUMN(name, low, high, unit, meaning, ...) fill_column(table, &Row::name, {__VA_ARGS__});
#include "sim/state/rules/all.def"
    rules.chance_events = default_chance_events();
    return rules;
}

}  // namespace spindrift::sim
