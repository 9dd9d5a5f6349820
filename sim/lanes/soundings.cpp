#include "sim/lanes/soundings.hpp"

#include <algorithm>

namespace spindrift::sim {
namespace {

constexpr double clearance = 6;  // between the middle of a lane and any shore
constexpr double shelf = 70;     // the shoal water round an island
constexpr double harbour_offing = 50;
constexpr double cells_per_bank = 420;

void bar_edges(Waters& waters) {
    const auto bar = [&](int column, int row) {
        for (const Compass way : every<Compass>) {
            const int east = column + eastward[way];
            const int south = row + southward[way];
            if (east < 0 || south < 0 || east >= waters.columns || south >= waters.rows)
                waters.barred[waters.cell(column, row)] |= way_of(way);
        }
    };
    for (int column = 0; column < waters.columns; ++column) {
        bar(column, 0);
        bar(column, waters.rows - 1);
    }
    for (int row = 0; row < waters.rows; ++row) {
        bar(0, row);
        bar(waters.columns - 1, row);
    }
}

// A bank is a short, thick line of shoal, far from land or not.
void raise_banks(Waters& waters, const State& state) {
    const auto banks = static_cast<std::uint64_t>(static_cast<double>(waters.ground.size()) / cells_per_bank);
    for (std::uint64_t bank = 0; bank < banks; ++bank) {
        Dice dice(state.seed, "bank", bank, 0);
        const Vec2 middle{dice.between(0, state.size.x), dice.between(0, state.size.y)};
        const Vec2 lie = bearing(dice.between(0, pi));
        const Vec2 arm = lie * dice.between(40, 260);
        const double breadth = dice.between(70, 130);
        waters.each_cell_near(middle, length(arm) + breadth, [&](Cell cell) {
            const Vec2 centre = waters.centre(cell);
            if (within(centre, nearest_on_run(middle - arm, middle + arm, centre), breadth))
                waters.ground[cell] = Ground::shoal;
        });
    }
}

// Steps are barred by the island's true extent, so no lane clips one that lies between cells.
void chart_island(Waters& waters, const Island& island) {
    const double extent = island.shore + clearance;
    const Cell own = waters.cell_at(island.position);
    waters.each_cell_near(island.position, extent + cell_size, [&](Cell cell) {
        const Vec2 centre = waters.centre(cell);
        if (cell == own || within(centre, island.position, extent)) {
            waters.ground[cell] = Ground::land;
        } else if (waters.ground[cell] != Ground::land && within(centre, island.position, extent + shelf)) {
            waters.ground[cell] = Ground::shoal;
        }
        for (const Compass way : every<Compass>) {
            if (has(waters.barred[cell], way)) continue;
            const Vec2 far = centre + Vec2{eastward[way] * cell_size, southward[way] * cell_size};
            if (cell != own && !within(nearest_on_run(centre, far, island.position), island.position, extent))
                continue;
            waters.barred[cell] |= way_of(way);
            waters.barred[waters.beside(cell, way)] |= way_of(opposite(way));
        }
    });
}

Cell find_harbour(const Waters& waters, const Island& island) {
    const Vec2 roads = island.position + island.harbour * (island.shore + harbour_offing);
    Cell best = waters.cell_at(roads);
    double least = squared(10 * cell_size);
    waters.each_cell_near(roads, 2 * cell_size, [&](Cell cell) {
        const double gap = distance_squared(waters.centre(cell), roads);
        if (gap >= least || waters.ground[cell] == Ground::port || waters.barred[cell] == UINT8_MAX) return;
        least = gap;
        best = cell;
    });
    return best;
}

}  // namespace

Waters take_soundings(const State& state) {
    Waters waters{.columns = static_cast<int>(state.size.x / cell_size),
                  .rows = static_cast<int>(state.size.y / cell_size)};
    const std::size_t cells = waters.cell(0, waters.rows);
    waters.ground.resize(cells);
    waters.barred.resize(cells);
    waters.lanes.resize(cells);
    bar_edges(waters);
    raise_banks(waters, state);
    for (const Island& island : state.islands) chart_island(waters, island);
    for (const Island& island : state.islands) {
        waters.harbours.push_back(find_harbour(waters, island));
        waters.ground[waters.harbours.back()] = Ground::port;
    }
    waters.water_cells = static_cast<std::uint32_t>(cells - std::ranges::count(waters.ground, Ground::land));
    return waters;
}

}  // namespace spindrift::sim
