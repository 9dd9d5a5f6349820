#pragma once

#include <span>
#include <string_view>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Raised whenever the same state and intents would give another future, so that a world knows which
// stretches of its history can still be replayed.
inline constexpr std::uint32_t revision = 8;

struct System {
    std::string_view name;
    void (*run)(World&);
};

// In the order in which they run. Running each once is a substep, so a caller may time them one by one.
std::span<const System> systems();

// A debug build audits the world at the end of each day, and throws std::logic_error if it is at fault.
void step(World& world);

}  // namespace spindrift::sim
