// The sea as square cells, with the lanes laid over them. It follows from the seed, the islands, the rules
// and the lane plan, and does not change once woven. Like the coasts, it is on every ship's chart.
#pragma once

#include <optional>
#include <vector>

#include "sim/state/intent.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

inline constexpr double cell_size = 100;

// Counted row by row from the north-west corner.
using Cell = std::uint32_t;

// A `port` is the cell of water off a harbour, in which its lanes end.
SPINDRIFT_ENUM(Ground, open_water, shoal, port, land)
SPINDRIFT_ENUM(Compass, north, north_east, east, south_east, south, south_west, west, north_west)

// A set of the eight ways out of a cell.
using Ways = std::uint8_t;

inline constexpr EnumArray<Compass, int> eastward{{0, 1, 1, 1, 0, -1, -1, -1}};
inline constexpr EnumArray<Compass, int> southward{{-1, -1, 0, 1, 1, 1, 0, -1}};

constexpr Ways way_of(Compass point) {
    return static_cast<Ways>(1U << static_cast<unsigned>(point));
}
constexpr bool has(Ways ways, Compass point) {
    return (ways & way_of(point)) != 0;
}
constexpr Compass opposite(Compass point) {
    return static_cast<Compass>((static_cast<unsigned>(point) + 4) % 8);
}
constexpr bool is_diagonal(Compass point) {
    return static_cast<unsigned>(point) % 2 == 1;
}
constexpr double step_length(Compass point) {
    return is_diagonal(point) ? cell_size * 1.4142135623730951 : cell_size;
}
// The nearest of the eight points.
constexpr Compass compass_of(Vec2 offset) {
    constexpr double half_point = 0.41421356;  // the tangent of 22.5 degrees
    if (magnitude(offset.x) <= half_point * magnitude(offset.y))
        return offset.y > 0 ? Compass::south : Compass::north;
    if (magnitude(offset.y) <= half_point * magnitude(offset.x))
        return offset.x > 0 ? Compass::east : Compass::west;
    if (offset.x > 0) return offset.y > 0 ? Compass::south_east : Compass::north_east;
    return offset.y > 0 ? Compass::south_west : Compass::north_west;
}

// The net boiled down for routing: a buoy wherever a lane bends, forks or ends, and now and then between.
struct Buoyage {
    // A straight run to another buoy, along a lane or across open water.
    struct Reach {
        std::uint32_t to = 0;
        float length = 0;
        bool by_lane = false;
    };

    Grid grid;
    std::vector<std::uint32_t> first_buoy;   // by cell of `grid`, in whose order the buoys are
    std::vector<Vec2> buoys;                 // far enough from land to be steered for
    std::vector<std::uint32_t> first_reach;  // by buoy
    std::vector<Reach> reaches;
};

struct Waters {
    int columns = 0;
    int rows = 0;

    // By cell.
    std::vector<Ground> ground;
    std::vector<Ways> barred;  // steps that would touch land or leave the chart
    std::vector<Ways> lanes;

    std::vector<Cell> harbours;  // by port
    std::uint32_t water_cells = 0;
    std::uint32_t lane_cells = 0;
    std::optional<Refusal> fault;  // the first check that the net fails
    Buoyage buoyage;

    [[nodiscard]] Cell cell(int column, int row) const { return static_cast<Cell>(row * columns + column); }
    [[nodiscard]] int column_of(Cell at) const { return static_cast<int>(at) % columns; }
    [[nodiscard]] int row_of(Cell at) const { return static_cast<int>(at) / columns; }
    // A point off the chart belongs to the nearest cell.
    [[nodiscard]] Cell cell_at(Vec2 point) const {
        return cell(static_cast<int>(clamp(point.x / cell_size, 0, columns - 1)),
                    static_cast<int>(clamp(point.y / cell_size, 0, rows - 1)));
    }
    [[nodiscard]] Vec2 centre(Cell at) const {
        return Vec2{column_of(at) + 0.5, row_of(at) + 0.5} * cell_size;
    }
    // The step must stay on the chart.
    [[nodiscard]] Cell beside(Cell at, Compass point) const {
        return at + cell(eastward[point], southward[point]);
    }

    // Visits the cells that a square about `point` touches.
    template <class Visit>
    void each_cell_near(Vec2 point, double range, Visit&& visit) const {
        const Cell first = cell_at(point - Vec2{range, range});
        const Cell last = cell_at(point + Vec2{range, range});
        for (int row = row_of(first); row <= row_of(last); ++row) {
            for (int column = column_of(first); column <= column_of(last); ++column) visit(cell(column, row));
        }
    }
};

// In a lane's cell, or within half a cell of its middle where it passes from corner to corner.
bool on_lane(const World& world, Vec2 point);

// The port whose harbour this cell is, or none.
PortId port_at(const World& world, Cell cell);

// The point of a straight run that is nearest to another.
constexpr Vec2 nearest_on_run(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 run = to - from;
    return from + run * clamp01(dot(point - from, run) / greater(dot(run, run), 1e-9));
}

}  // namespace spindrift::sim
