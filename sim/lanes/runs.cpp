#include "sim/lanes/runs.hpp"

#include <bit>

namespace spindrift::sim {

std::vector<LaneRun> lane_runs(const Waters& waters, Cell north_west, Cell south_east) {
    const int left = waters.column_of(north_west);
    const int right = waters.column_of(south_east);
    const auto inside = [&](Cell cell) {
        const int column = waters.column_of(cell);
        return cell >= north_west && cell <= south_east && column >= left && column <= right;
    };
    const auto runs_through = [&](Cell cell, Compass way) {
        return waters.lanes[cell] == (way_of(way) | way_of(opposite(way))) && inside(cell) &&
               inside(waters.beside(cell, opposite(way)));
    };
    std::vector<LaneRun> runs;
    for (int row = waters.row_of(north_west); row <= waters.row_of(south_east); ++row) {
        for (Cell cell = waters.cell(left, row); cell <= waters.cell(right, row); ++cell) {
            if (waters.lanes[cell] == 0) continue;
            for (const Compass way :
                 {Compass::east, Compass::south_east, Compass::south, Compass::south_west}) {
                if (!has(waters.lanes[cell], way) || runs_through(cell, way)) continue;
                Cell end = waters.beside(cell, way);
                while (runs_through(end, way)) end = waters.beside(end, way);
                runs.push_back({cell, way, end});
            }
        }
    }
    return runs;
}

bool is_junction(const Waters& waters, Cell cell) {
    return std::popcount(waters.lanes[cell]) > 2 && waters.ground[cell] != Ground::port;
}

}  // namespace spindrift::sim
