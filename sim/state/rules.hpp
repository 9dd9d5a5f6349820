#pragma once

#include <vector>

#include "sim/state/goods.hpp"
#include "sim/state/modifier.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/weather.hpp"

namespace spindrift::sim {

// The balance of a world. Each rule is declared once, in rules/*.def, which a reader includes through
// rules/all.def after defining:
//
//   RULE_GROUP(Type, name, meaning) ... END_GROUP(name)
//   RULE_TABLE(Type, name, Key, meaning) ... END_TABLE(Type, name, Key)   a row for each value of an enum
//   RULE(name, value, low, high, unit, meaning)                           a double in a group
//   COUNT(name, value, low, high, unit, meaning)                          a whole number in a group
//   COLUMN(name, low, high, unit, meaning, values...)                     a double in a table, by row
struct Rules {
#define RULE_GROUP(Type, name, meaning) struct Type {
#define END_GROUP(name) \
    }                   \
    name;
#define RULE_TABLE(Type, name, Key, meaning) struct Type {
#define END_TABLE(Type, name, Key) \
    }                              \
    ;                              \
    EnumArray<Key, Type> name;
#define RULE(name, ...) double name;
#define COUNT(name, ...) std::uint32_t name;
#define COLUMN(name, ...) double name;
#include "sim/state/rules/all.def"

    std::vector<ChanceEvent> chance_events;
};

Rules default_rules();

}  // namespace spindrift::sim
