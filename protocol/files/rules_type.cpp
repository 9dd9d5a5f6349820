#include "protocol/files/rules_type.hpp"

#include <cstddef>
#include <span>

#include "sim/state/rules.hpp"

namespace spindrift::protocol {
namespace {

FieldRange meaning(std::string_view text) {
    return {.meaning = text};
}

std::vector<Outline> chance_event_outline() {
    const std::vector<Outline> condition{
        {"measure", meaning("What is asked of the port; yes is 1 and no is 0")},
        {"above", {-1e9, 1e9, "", "Holds only above this"}},
        {"below", {-1e9, 1e9, "", "Holds only below this"}},
    };
    const std::vector<Outline> factor{
        {"when", meaning("A condition"), condition},
        {"times", {0.001, 1000, "factor", "Scales the mean time while it holds"}},
    };
    return {
        {"name", meaning("What the news and the port's modifier call it")},
        {"trigger", meaning("Conditions that must all hold"), condition},
        {"mean_days", {0.01, 1e9, "days", "Mean time between happenings at one port"}},
        {"factors", meaning("Conditions that make it more or less frequent"), factor},
        {"effects", meaning("What it does to the port while it lasts"), effect_outline()},
        {"lasts_days", {0.01, 10000, "days", "How long it lasts"}},
        {"respite_days", {0, 100000, "days", "The wait before it can strike the same port again"}},
        {"carried_share", {0, 1, "share", "Of ships that call, those that carry it away"}},
        {"passed_share", {0, 1, "share", "Of carriers, those that pass it to their next port"}},
    };
}

const Type& table_of(const Type& row, std::span<const std::string_view> keys) {
    Type table{Shape::record, row.size * keys.size()};
    for (const std::string_view key : keys)
        table.fields.push_back({key, &row, table.fields.size() * row.size});
    return keep(table);
}

Type describe_rules() {
    using sim::Rules;
    Type rules{Shape::record, sizeof(Rules)};
#define RULE_GROUP(Name, name, text)            \
    {                                           \
        using Group = Rules::Name;              \
        const FieldRange range = meaning(text); \
        Type group{Shape::record, sizeof(Group)};
#define END_GROUP(name)                                                          \
    rules.fields.push_back({#name, &keep(group), offsetof(Rules, name), range}); \
    }
#define RULE_TABLE(Name, name, Key, text) RULE_GROUP(Name, name, text)
#define END_TABLE(Name, name, Key)                                                               \
    rules.fields.push_back(                                                                      \
        {#name, &table_of(keep(group), sim::names_of<sim::Key>), offsetof(Rules, name), range}); \
    }
#define COLUMN(name, low, high, unit, text, ...) \
    group.fields.push_back(                      \
        {#name, &type_of<decltype(Group::name)>(), offsetof(Group, name), {low, high, unit, text}});
#define RULE(name, value, low, high, unit, text) COLUMN(name, low, high, unit, text, value)
#define COUNT(name, value, low, high, unit, text) COLUMN(name, low, high, unit, text, value)
#include "sim/state/rules/all.def"
    rules.fields.push_back({"chance_events",
                            &narrowed(type_of<std::vector<sim::ChanceEvent>>(), chance_event_outline()),
                            offsetof(Rules, chance_events), meaning("What befalls a port by chance")});
    return rules;
}

}  // namespace

std::vector<Outline> effect_outline() {
    return {{"stat", meaning("What it changes")},
            {"amount",
             {-10, 10, "",
              "Added to a per-day stat, lawlessness or prosperity; any other is scaled by 1 + this"}}};
}

const Type& rules_type() {
    static const Type type = describe_rules();
    return type;
}

}  // namespace spindrift::protocol
