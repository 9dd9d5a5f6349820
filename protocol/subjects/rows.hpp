#pragma once

#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {

struct ListQuery {
    std::size_t limit = 100;
    std::int64_t cursor = 0;  // an earlier page's `next`
    std::string sort;         // a field of the rows, after a minus for descending order; by id if empty
};

// A Listing of rows. It costs one pass over all of that kind, and the rows asked for.
// Throws BadInput for an unknown field.
AnyView list_rows(const sim::World& world, const SubjectType& type, const ListQuery& query);

}  // namespace spindrift::protocol
