// The lists of the rules file, whose entries are known by name.
#pragma once

#include "protocol/files/outline.hpp"

namespace spindrift::protocol {

// Their fields in sim::Rules, with `chance_events` first.
std::vector<Field> content_fields();

// What a modifier's effect may be, in rules and scenarios alike.
std::vector<Outline> effect_outline();

// It holds others of its own type, so whatever walks types must stop at it.
const Type& condition_type();
inline bool is_condition(const Type& type) {
    return type.name == "Condition";
}

}  // namespace spindrift::protocol
