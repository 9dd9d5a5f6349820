#pragma once

#include <nlohmann/json.hpp>

#include "protocol/records/json.hpp"
#include "protocol/subjects/kinds.hpp"

namespace spindrift::protocol {

// Null if the world has no such subject.
template <class Id>
nlohmann::json page_of(const sim::World& world, Id id) {
    const AnyView page = subject_type(subject_of(id).kind).page.make(world, id.value);
    return page ? json_of(page.value()) : nlohmann::json();
}

}  // namespace spindrift::protocol
