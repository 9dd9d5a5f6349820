// Who turns up: the scenarios, the waves, and what the live sea would send.
#pragma once

#include <vector>

#include "sim/drills/setup.hpp"
#include "sim/state/allegiance.hpp"

namespace spindrift::sim::drills {

inline constexpr std::uint32_t first_twisted_wave = 12;
inline constexpr std::uint32_t waves_between_twists = 2;

constexpr std::uint32_t wave_of(Twist twist) {
    return first_twisted_wave + waves_between_twists * static_cast<std::uint32_t>(twist);
}

// Those in force, in the order in which they came.
std::vector<Twist> twists_at(std::uint32_t wave);

// `round` is the wave, or the bout. `sent` is used only as they come.
std::vector<Fitting> opposition(const Rules& rules, const DrillSetup& setup, std::uint32_t round,
                                const std::vector<Fitting>& sent);

// The nearest warship that would fight that side at this place, and those that would rally to her, as
// they are now. Empty if the sea has none.
std::vector<Fitting> sent_against(const World& live, Vec2 place, Allegiance side);

}  // namespace spindrift::sim::drills
