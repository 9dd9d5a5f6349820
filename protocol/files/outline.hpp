// A file may set only part of a record, and only within ranges. An outline lists that part, and gives a
// narrower Type with which the ordinary codecs check, patch and document it.
#pragma once

#include <string_view>
#include <vector>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

struct Outline {
    std::string_view name;
    FieldRange range;
    // The fields or alternatives that may be set inside it. If empty, all may.
    std::vector<Outline> inside;
};

// Looks through lists and optionals. Throws std::logic_error for a name that the type does not have.
const Type& narrowed(const Type& type, const std::vector<Outline>& outline);

// Keeps a type made at run time for as long as the program runs.
const Type& keep(Type type);

}  // namespace spindrift::protocol
