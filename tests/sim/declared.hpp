#pragma once

#include <span>

#include "sim/state/event.hpp"

namespace spindrift::sim {

// Throws std::runtime_error for an event that lacks what its kind declares, or holds what it does not.
void require_as_declared(std::span<const Event> events);

}  // namespace spindrift::sim
