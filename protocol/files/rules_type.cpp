#include "protocol/files/rules_type.hpp"

#include <cstddef>
#include <span>

#include "protocol/files/content_type.hpp"
#include "sim/state/rules.hpp"

namespace spindrift::protocol {
namespace {

FieldRange meaning(std::string_view text) {
    return {.meaning = text};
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
#define SWITCH(name, value, text) COLUMN(name, 0, 0, "", text, value)
#define COUNT(name, value, low, high, unit, text) COLUMN(name, low, high, unit, text, value)
#include "sim/state/rules/all.def"
    for (const Field& list : content_fields()) rules.fields.push_back(list);
    return rules;
}

}  // namespace

const Type& rules_type() {
    static const Type type = describe_rules();
    return type;
}

}  // namespace spindrift::protocol
