#include "sim/lanes/buoyage.hpp"

#include <algorithm>
#include <bit>

#include "sim/lanes/chart.hpp"

namespace spindrift::sim {
namespace {

constexpr double filing_cell = 1600;
constexpr int cells_between_buoys = 6;

// Where it is filed, then the cell that it marks.
using Mooring = std::pair<std::uint32_t, Cell>;

bool needs_buoy(const Waters& waters, Cell cell) {
    const Ways ways = waters.lanes[cell];
    const auto first = static_cast<Compass>(std::countr_zero(ways));
    if (waters.ground[cell] == Ground::port || ways != (way_of(first) | way_of(opposite(first)))) return true;
    return (first == Compass::north ? waters.row_of(cell) : waters.column_of(cell)) % cells_between_buoys ==
           0;
}

void add_reaches(Buoyage& buoyage, const Waters& waters, const std::vector<Mooring>& moorings,
                 std::size_t buoy) {
    const Vec2 here = buoyage.buoys[buoy];
    const Cell own = moorings[buoy].second;
    const auto reach = [&](std::size_t to, bool by_lane) {
        buoyage.reaches.push_back(
            {static_cast<std::uint32_t>(to), static_cast<float>(distance(here, buoyage.buoys[to])), by_lane});
    };
    const auto across = buoys_around(buoyage, here, longest_crossing);
    for (const Compass way : every<Compass>) {
        std::size_t along = no_buoy;
        if (has(waters.lanes[own], way)) {
            Cell cell = waters.beside(own, way);
            while (!needs_buoy(waters, cell)) cell = waters.beside(cell, way);
            const Mooring sought{buoyage.grid.cell_at(waters.centre(cell)), cell};
            along = static_cast<std::size_t>(std::ranges::lower_bound(moorings, sought) - moorings.begin());
            reach(along, true);
        }
        if (across[way] != no_buoy && across[way] != along) reach(across[way], false);
    }
}

}  // namespace

Buoyage lay_buoys(const World& world, const Waters& waters) {
    Buoyage buoyage{.grid = Grid(world.state.size, filing_cell)};
    std::vector<Mooring> moorings;
    for (Cell cell = 0; cell < waters.lanes.size(); ++cell) {
        if (waters.lanes[cell] != 0 && needs_buoy(waters, cell))
            moorings.emplace_back(buoyage.grid.cell_at(waters.centre(cell)), cell);
    }
    std::ranges::sort(moorings);
    buoyage.first_buoy.resize(buoyage.grid.cell_count() + 1);
    for (const auto& [file, cell] : moorings) {
        buoyage.buoys.push_back(open_water(world, waters.centre(cell)));
        ++buoyage.first_buoy[file + 1];
    }
    for (std::size_t file = 1; file < buoyage.first_buoy.size(); ++file)
        buoyage.first_buoy[file] += buoyage.first_buoy[file - 1];
    buoyage.first_reach = {0};
    for (std::size_t buoy = 0; buoy < moorings.size(); ++buoy) {
        add_reaches(buoyage, waters, moorings, buoy);
        buoyage.first_reach.push_back(static_cast<std::uint32_t>(buoyage.reaches.size()));
    }
    return buoyage;
}

EnumArray<Compass, std::uint32_t> buoys_around(const Buoyage& buoyage, Vec2 point, double range) {
    EnumArray<Compass, std::uint32_t> nearest;
    EnumArray<Compass, double> least;
    nearest.values.fill(no_buoy);
    least.values.fill(squared(range));
    buoyage.grid.each_cell_near(point, range, [&](std::uint32_t file) {
        for (std::uint32_t buoy = buoyage.first_buoy[file]; buoy < buoyage.first_buoy[file + 1]; ++buoy) {
            const Vec2 offset = buoyage.buoys[buoy] - point;
            const double gap = dot(offset, offset);
            if (gap == 0 || gap >= squared(range)) continue;
            const Compass way = compass_of(offset);
            if (gap >= least[way]) continue;
            least[way] = gap;
            nearest[way] = buoy;
        }
    });
    return nearest;
}

}  // namespace spindrift::sim
