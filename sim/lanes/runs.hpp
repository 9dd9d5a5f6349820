#pragma once

#include <vector>

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

// A straight stretch of lane, as a chart draws it.
struct LaneRun {
    Cell from = 0;
    Compass way{};
    Cell to = 0;
};

// The runs that start in a rectangle of cells, in order of `from` and `way`. Each stops at a junction or a
// step beyond the rectangle, so rectangles that tile the sea give every step of every lane once.
std::vector<LaneRun> lane_runs(const Waters& waters, Cell north_west, Cell south_east);

bool is_junction(const Waters& waters, Cell cell);

}  // namespace spindrift::sim
