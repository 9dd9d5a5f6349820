#pragma once

#include <initializer_list>
#include <utility>

#include "sim/core/fields.hpp"

namespace spindrift::protocol {

// Not constexpr, so that reaching it stops the build with this name in the message.
void every_value_of_the_enum_needs_one_row();

// A table with a row for each value of an enum. It does not compile with one missing or repeated.
template <class Key, class Row = std::string_view>
consteval sim::EnumArray<Key, Row> glossary(std::initializer_list<std::pair<Key, Row>> rows) {
    sim::EnumArray<Key, Row> table;
    sim::EnumArray<Key, int> times;
    for (const auto& [key, row] : rows) {
        table[key] = row;
        ++times[key];
    }
    for (const int count : times) {
        if (count != 1) every_value_of_the_enum_needs_one_row();
    }
    return table;
}

}  // namespace spindrift::protocol
