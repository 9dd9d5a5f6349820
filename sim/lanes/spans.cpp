#include "sim/lanes/spans.hpp"

#include <algorithm>
#include <numeric>

#include "sim/core/grid.hpp"

namespace spindrift::sim {
namespace {

constexpr double first_range = 800;

// The spans within range that join one group to another.
std::vector<Span> spans_between(std::span<const Vec2> points, Vec2 size, double range,
                                const std::vector<std::uint32_t>& groups) {
    const Grid grid(size, greater(range, first_range));
    std::vector<std::vector<std::uint32_t>> filed(grid.cell_count());
    std::vector<std::uint32_t> members(points.size());
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        filed[grid.cell_at(points[point])].push_back(point);
        ++members[groups[point]];
    }
    // Every such span has an end outside the largest group, which is soon nearly everything.
    const auto largest = static_cast<std::uint32_t>(std::ranges::max_element(members) - members.begin());
    std::vector<Span> spans;
    for (std::uint32_t from = 0; from < points.size(); ++from) {
        if (groups[from] == largest) continue;
        grid.each_cell_near(points[from], range, [&](std::uint32_t cell) {
            for (const std::uint32_t to : filed[cell]) {
                const bool counts = groups[to] == largest || (groups[to] != groups[from] && from < to);
                if (counts && within(points[from], points[to], range))
                    spans.push_back({distance_squared(points[from], points[to]), from, to});
            }
        });
    }
    std::ranges::sort(spans);
    return spans;
}

std::vector<std::uint32_t> each_alone(std::size_t count) {
    std::vector<std::uint32_t> groups(count);
    std::iota(groups.begin(), groups.end(), 0);
    return groups;
}

}  // namespace

// Kruskal's method, looking ever farther afield so that no point is ever compared with all the others.
std::vector<Span> spanning_tree(std::span<const Vec2> points, Vec2 size) {
    std::vector<std::uint32_t> groups = each_alone(points.size());
    const auto group_of = [&](std::uint32_t point) {
        while (groups[point] != point) point = groups[point] = groups[groups[point]];
        return point;
    };
    std::vector<Span> tree;
    for (double range = first_range; tree.size() + 1 < points.size(); range *= 2) {
        for (const Span& span : spans_between(points, size, range, groups)) {
            const std::uint32_t one = group_of(span.from);
            const std::uint32_t other = group_of(span.to);
            if (one == other) continue;
            groups[one] = other;
            tree.push_back(span);
        }
        for (std::uint32_t point = 0; point < points.size(); ++point) groups[point] = group_of(point);
    }
    return tree;
}

std::vector<Span> spans_within(std::span<const Vec2> points, Vec2 size, double range) {
    return spans_between(points, size, range, each_alone(points.size()));
}

}  // namespace spindrift::sim
