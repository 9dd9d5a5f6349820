#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Scales what an island yields of a raw good. Fiber, iron and precious metal each lie thick in some regions
// of the sea and thin in others, as the seed has it; food and timber are everywhere.
inline double lode_richness(const World& world, PortId port, Good good) {
    if (is_crop(good) || good == Good::wood) return 1;
    const auto& rules = world.rules.production;
    Dice dice(world.state.seed, "lodes", static_cast<std::uint64_t>(good), 0);
    const Vec2 place = world.position(port) * (1 / rules.lode_span);
    // A triangle wave each way: 1 at a region's heart and 0 midway between two.
    const auto wave = [&](double along) {
        const double turns = along + dice.share();
        return magnitude(2 * (turns - round_down(turns)) - 1);
    };
    const double east = wave(place.x);
    const double south = wave(place.y);
    return lerp(rules.poorest_lode, 1, clamp01(2 * (east + south) - 1.5));
}

}  // namespace spindrift::sim
