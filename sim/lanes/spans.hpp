// Which pairs of points a net should join, before any water is looked at.
#pragma once

#include <compare>
#include <span>
#include <vector>

#include "sim/core/maths.hpp"

namespace spindrift::sim {

struct Span {
    double length_squared = 0;
    std::uint32_t from = 0;
    std::uint32_t to = 0;

    auto operator<=>(const Span&) const = default;
};

// Both give the shortest first. The points lie between (0, 0) and `size`.
std::vector<Span> spanning_tree(std::span<const Vec2> points, Vec2 size);
std::vector<Span> spans_within(std::span<const Vec2> points, Vec2 size, double range);

}  // namespace spindrift::sim
