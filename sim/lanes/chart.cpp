#include "sim/lanes/chart.hpp"

#include <algorithm>

namespace spindrift::sim {
namespace {

constexpr double coast_cell = 320;
constexpr double landmark_cell = 1024;
constexpr std::size_t neighbour_count = 24;

template <class Reach>
IslandIndex build_index(const State& state, double cell_size, bool with_wild, Reach reach_of) {
    IslandIndex index{.grid = Grid(state.size, cell_size)};
    const auto each_listing = [&](auto&& visit) {
        for (std::uint32_t port = 0; port < state.islands.size(); ++port) {
            if (!with_wild && state.ports[port].wild) continue;
            const Island& island = state.islands[port];
            index.grid.each_cell_near(island.position, reach_of(island), [&](std::uint32_t cell) {
                visit(cell, Hazard{island.position, static_cast<float>(island.shore), PortId{port}});
            });
        }
    };
    index.starts.assign(index.grid.cell_count() + 1, 0);
    each_listing([&](std::uint32_t cell, const Hazard&) { ++index.starts[cell + 1]; });
    for (std::size_t cell = 1; cell < index.starts.size(); ++cell)
        index.starts[cell] += index.starts[cell - 1];
    index.islands.resize(index.starts.back());
    std::vector<std::uint32_t> next = index.starts;
    each_listing([&](std::uint32_t cell, const Hazard& hazard) { index.islands[next[cell]++] = hazard; });
    return index;
}

std::vector<PortId> nearest_others(const World& world, PortId port, std::size_t ports) {
    const Vec2 here = world.position(port);
    const std::size_t wanted = std::min(neighbour_count, ports - 1);
    std::vector<std::pair<double, PortId>> found;
    for (double range = 3500; found.size() < wanted; range *= 1.5) {
        found.clear();
        each_island_near(world, here, range, [&](const Hazard& other) {
            if (other.port != port) found.emplace_back(distance_squared(other.centre, here), other.port);
        });
    }
    std::ranges::sort(found);
    std::vector<PortId> nearest(wanted);
    for (std::size_t rank = 0; rank < wanted; ++rank) nearest[rank] = found[rank].second;
    std::ranges::sort(nearest);
    return nearest;
}

}  // namespace

void index_islands(World& world) {
    Derived& derived = world.derived;
    derived.coasts = build_index(world.state, coast_cell, true,
                                 [](const Island& island) { return island.shore + hazard_reach; });
    derived.landmarks = build_index(world.state, landmark_cell, false, [](const Island&) { return 0.0; });
    derived.neighbours.clear();
    const auto ports = static_cast<std::size_t>(std::ranges::count(world.state.ports, false, &Port::wild));
    for (std::uint32_t port = 0; port < world.state.islands.size(); ++port) {
        derived.neighbours.push_back(nearest_others(world, PortId{port}, ports));
    }
}

Vec2 open_water(const World& world, Vec2 point) {
    point = {clamp(point.x, 0, world.state.size.x), clamp(point.y, 0, world.state.size.y)};
    for (const Hazard& hazard : hazards_at(world, point)) {
        const double offing = hazard.shore + passing_offing;
        if (within(point, hazard.centre, offing))
            return hazard.centre + direction(point - hazard.centre) * offing;
    }
    return point;
}

bool on_land(const World& world, Vec2 point) {
    return std::ranges::any_of(hazards_at(world, point), [&](const Hazard& hazard) {
        return within(point, hazard.centre, hazard.shore);
    });
}

}  // namespace spindrift::sim
