#pragma once

#include "sim/core/fields.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Good, grain, wood, meat, fiber, iron, precious_metal, food, ale, clothing, weapons, luxuries,
               ships)

using Goods = EnumArray<Good, double>;

inline constexpr std::array raw_goods{Good::grain, Good::wood, Good::meat,
                                      Good::fiber, Good::iron, Good::precious_metal};
inline constexpr std::array workshop_goods{Good::clothing, Good::weapons, Good::luxuries, Good::ships};
inline constexpr std::array comfort_goods{Good::ale, Good::clothing, Good::weapons, Good::luxuries};
// All but ships, which are bought at a yard and sail away by themselves.
inline constexpr std::array cargo_goods{Good::grain,    Good::wood,           Good::meat,    Good::fiber,
                                        Good::iron,     Good::precious_metal, Good::food,    Good::ale,
                                        Good::clothing, Good::weapons,        Good::luxuries};

constexpr bool is_crop(Good good) {
    return good == Good::grain || good == Good::meat;
}

}  // namespace spindrift::sim
