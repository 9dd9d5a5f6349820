#pragma once

#include <algorithm>
#include <optional>

#include "sim/core/fields.hpp"

namespace spindrift::protocol::annals {

// By its exact name, as the world file has it.
template <sim::NamedEnum E>
std::optional<E> enum_named(std::string_view name) {
    const auto found = std::ranges::find(sim::names_of<E>, name);
    if (found == sim::names_of<E>.end()) return std::nullopt;
    return static_cast<E>(found - sim::names_of<E>.begin());
}

}  // namespace spindrift::protocol::annals
