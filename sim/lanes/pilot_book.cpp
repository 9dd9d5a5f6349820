#include "sim/lanes/pilot_book.hpp"

#include <algorithm>
#include <set>

#include "sim/lanes/chart.hpp"
#include "sim/lanes/runs.hpp"

namespace spindrift::sim {
namespace {

constexpr double region_size = 3200;
constexpr double coastal_range = 450;

// Seats are scattered over a grid, one to a square.
struct Squares {
    explicit Squares(Vec2 size)
        : columns(static_cast<int>(size.x / region_size) + 1),
          rows(static_cast<int>(size.y / region_size) + 1) {}

    int columns;
    int rows;
};

PortId island_near(const World& world, Cell cell) {
    return nearest_port(world, world.derived.waters->centre(cell), coastal_range,
                        [](PortId) { return true; });
}

Terrain terrain_of(const World& world, Cell cell) {
    const Waters& waters = *world.derived.waters;
    const Ground ground = waters.ground[cell];
    if (ground == Ground::land) return Terrain::land;
    if (ground == Ground::port) return Terrain::port;
    if (waters.lanes[cell] != 0) return is_junction(waters, cell) ? Terrain::junction : Terrain::lane;
    if (ground == Ground::shoal) return Terrain::shoal;
    return island_near(world, cell) ? Terrain::coastal_water : Terrain::open_water;
}

// The nearest port by lane for a ship that sets off this way and does not come back through the cell.
std::optional<Pointer> follow_lane(const World& world, Cell from, Compass first) {
    const Waters& waters = *world.derived.waters;
    std::set<Cell> passed{from};
    std::set<std::pair<double, Cell>> ahead{{step_length(first), waters.beside(from, first)}};
    while (!ahead.empty()) {
        const auto [run, cell] = ahead.extract(ahead.begin()).value();
        if (!passed.insert(cell).second) continue;
        if (const PortId port = port_at(world, cell)) return Pointer{first, port, run};
        for (const Compass way : every<Compass>) {
            if (has(waters.lanes[cell], way)) ahead.emplace(run + step_length(way), waters.beside(cell, way));
        }
    }
    return std::nullopt;
}

std::vector<Pointer> landmarks_from(const World& world, Vec2 point, PortId own) {
    std::vector<Pointer> landmarks;
    each_island_near(world, point, landmark_range, [&](const Hazard& island) {
        if (island.port != own)
            landmarks.push_back(
                {compass_of(island.centre - point), island.port, distance(island.centre, point)});
    });
    std::ranges::sort(landmarks, {}, [](const Pointer& mark) { return std::pair(mark.distance, mark.port); });
    landmarks.resize(std::min(landmarks.size(), most_landmarks));
    return landmarks;
}

}  // namespace

PilotEntry describe(const World& world, Cell cell) {
    const Waters& waters = *world.derived.waters;
    const Terrain terrain = terrain_of(world, cell);
    PilotEntry entry{.cell = cell,
                     .terrain = terrain,
                     .region = region_at(world.state, waters.centre(cell)),
                     .port = terrain == Terrain::land ? island_near(world, cell) : port_at(world, cell),
                     .hash = Dice(world.state.seed, "pilot_book", cell, 0).bits()};
    for (const Compass way : every<Compass>) {
        const int column = waters.column_of(cell) + eastward[way];
        const int row = waters.row_of(cell) + southward[way];
        if (column < 0 || row < 0 || column >= waters.columns || row >= waters.rows) continue;
        const bool lane = has(waters.lanes[cell], way);
        entry.exits.push_back(
            {way, terrain_of(world, waters.cell(column, row)), !has(waters.barred[cell], way), lane});
        if (const auto signpost = lane ? follow_lane(world, cell, way) : std::nullopt)
            entry.signposts.push_back(*signpost);
    }
    entry.landmarks = landmarks_from(world, waters.centre(cell), entry.port);
    return entry;
}

std::uint32_t count_regions(const State& state) {
    const auto [columns, rows] = Squares(state.size);
    return static_cast<std::uint32_t>(columns * rows);
}

std::uint32_t region_at(const State& state, Vec2 point) {
    const auto [columns, rows] = Squares(state.size);
    const int own_column = static_cast<int>(point.x / state.size.x * columns);
    const int own_row = static_cast<int>(point.y / state.size.y * rows);
    std::pair<double, std::uint32_t> nearest{dot(state.size, state.size), 0};
    for (int row = std::max(0, own_row - 1); row <= std::min(rows - 1, own_row + 1); ++row) {
        for (int column = std::max(0, own_column - 1); column <= std::min(columns - 1, own_column + 1);
             ++column) {
            const auto region = static_cast<std::uint32_t>(row * columns + column);
            nearest = std::min(nearest, {distance_squared(seat_of_region(state, region), point), region});
        }
    }
    return nearest.second;
}

Vec2 seat_of_region(const State& state, std::uint32_t region) {
    const auto [columns, rows] = Squares(state.size);
    const int row = static_cast<int>(region) / columns;
    Dice dice(state.seed, "region", region, 0);
    const double east = static_cast<int>(region) % columns + dice.between(0.2, 0.8);
    const double south = row + dice.between(0.2, 0.8);
    return {east / columns * state.size.x, south / rows * state.size.y};
}

}  // namespace spindrift::sim
