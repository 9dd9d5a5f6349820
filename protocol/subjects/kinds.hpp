#pragma once

#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {

// In the order of sim::SubjectKind.
std::span<const SubjectType> subject_types();

inline const SubjectType& subject_type(sim::SubjectKind kind) {
    return subject_types()[static_cast<std::size_t>(kind)];
}

}  // namespace spindrift::protocol
