#pragma once

#include <vector>

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

// Lays lanes by Dijkstra's search. A lane already laid is cheap to follow, so trunks and junctions emerge.
class Carver {
public:
    Carver(Waters& waters, const Rules::LaneRules& rules);

    struct Terms {
        Ways shunned = 0;                       // ways by which it may not leave its first cell
        std::uint32_t most_cells = UINT32_MAX;  // it is not laid if the net would then be larger
    };

    // Lays nothing if there is no way between the two.
    void carve(Cell from, Cell to, Terms terms);

private:
    [[nodiscard]] std::uint32_t cost_of(Cell from, Compass way) const;
    bool search(Cell from, Cell to, Ways shunned);

    Waters& waters_;
    const Rules::LaneRules& rules_;
    std::vector<std::uint32_t> costs_;  // by cell
    std::vector<Compass> came_;         // by cell
    std::vector<Cell> touched_;
    std::vector<std::uint64_t> frontier_;  // a heap of cost, then cell, so that ties fall one way
};

}  // namespace spindrift::sim
