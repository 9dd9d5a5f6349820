#include "sim/state/rules.hpp"

#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {
namespace {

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
#define SWITCH(name, value, ...) group.name = value;
#define COLUMN(name, low, high, unit, meaning, ...) fill_column(table, &Row::name, {__VA_ARGS__});
#include "sim/state/rules/all.def"

    add_events(rules);
    add_learning(rules);
    add_politics(rules);
    add_statecraft(rules);
    add_wars(rules);
    return rules;
}

}  // namespace spindrift::sim
