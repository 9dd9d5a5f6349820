// Where things lie ashore, and the figures that more than one part of the model needs.
#pragma once

#include "sim/state/countryside.hpp"

namespace spindrift::sim::ashore {

inline constexpr Step last_step = 560;
inline constexpr Step steps_per_day = 80;

inline constexpr Vec2 extent{1000, 640};
inline constexpr std::array<Vec2, hamlet_count> hamlet_centres{{{240, 340}, {760, 340}}};
inline constexpr std::array<Vec2, hamlet_count> field_centres{{{190, 490}, {810, 490}}};
inline constexpr Vec2 well{500, 405};
inline constexpr Vec2 crossing{500, 310};
inline constexpr Vec2 shrine{500, 120};

inline constexpr double store_reach = 82;  // from a hamlet's centre
inline constexpr double store_limit = 100;
inline constexpr double exhausting_need = 0.8;
inline constexpr double wet_above = 25;  // a hamlet's water, for its field

constexpr HamletId other_hamlet(HamletId hamlet) {
    return 1 - hamlet;
}

// The hamlet whose centre is within `range`. They lie too far apart for both to be.
constexpr std::optional<HamletId> hamlet_near(Vec2 position, double range) {
    for (HamletId hamlet = 0; hamlet < hamlet_count; ++hamlet) {
        if (within(position, hamlet_centres[hamlet], range)) return hamlet;
    }
    return std::nullopt;
}

constexpr bool is_ashore(Vec2 position) {
    return position.x >= 0 && position.x <= extent.x && position.y >= 0 && position.y <= extent.y;
}

constexpr double worst_need(const Islander& person) {
    return greater(person.hunger, person.thirst);
}

constexpr bool is_exhausted(const Islander& person) {
    return worst_need(person) >= exhausting_need;
}

constexpr bool has_ended(const Countryside& land) {
    return land.step >= last_step;
}

// Returns how much fitted.
constexpr double top_up(double& store, double amount) {
    const double fitted = clamp(amount, 0, store_limit - store);
    store = lesser(store + fitted, store_limit);
    return fitted;
}

// Returns how much there was.
constexpr double take(double& store, double amount) {
    const double taken = clamp(amount, 0, store);
    store -= taken;
    return taken;
}

}  // namespace spindrift::sim::ashore
