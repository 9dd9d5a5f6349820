// Where the land is. Every ship carries the chart, so none of this is privileged knowledge.
#pragma once

#include <span>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// An island is listed as a hazard to anything within this distance of its shore. It exceeds the longest run
// between two turns of the helm.
inline constexpr double hazard_reach = 240;
// Between the shores of any two islands, so that ships can round each of them.
inline constexpr double least_channel = 150;
inline constexpr double berth_offing = 14;
inline constexpr double passing_offing = 44;

void index_islands(World& world);

inline std::span<const Hazard> islands_in(const IslandIndex& index, std::uint32_t cell) {
    return {index.islands.data() + index.starts[cell], index.islands.data() + index.starts[cell + 1]};
}

inline std::span<const Hazard> hazards_at(const World& world, Vec2 point) {
    return islands_in(world.derived.coasts, world.derived.coasts.grid.cell_at(point));
}

template <class Visit>
void each_island_near(const World& world, Vec2 point, double range, Visit&& visit) {
    const IslandIndex& index = world.derived.landmarks;
    index.grid.each_cell_near(point, range, [&](std::uint32_t cell) {
        for (const Hazard& island : islands_in(index, cell)) {
            if (within(island.centre, point, range)) visit(island);
        }
    });
}

// The nearest port that `suits`, or none within the range.
template <class Suits>
PortId nearest_port(const World& world, Vec2 point, double range, Suits&& suits) {
    PortId nearest;
    // Nearly every search ends in the first, small circle.
    for (double reach = lesser(range, 1200); !nearest; reach = lesser(range, reach * 3)) {
        double least = 2 * reach * reach;
        each_island_near(world, point, reach, [&](const Hazard& island) {
            const double gap = distance_squared(island.centre, point);
            if (gap >= least || !suits(island.port)) return;
            least = gap;
            nearest = island.port;
        });
        if (reach >= range) break;
    }
    return nearest;
}

// The point itself, or the nearest one that is on the map and clear of land.
Vec2 open_water(const World& world, Vec2 point);
bool on_land(const World& world, Vec2 point);

}  // namespace spindrift::sim
