#include "sim/lanes/carver.hpp"

#include <algorithm>
#include <functional>

namespace spindrift::sim {
namespace {

constexpr std::uint32_t unreached = UINT32_MAX;
// Lengths are in tenths of a cell.
constexpr std::uint32_t straight = 10;
constexpr std::uint32_t diagonal = 14;
// Among ways of one cost, this prefers a few long reaches to a staircase.
constexpr std::uint32_t bend = 1;

}  // namespace

Carver::Carver(Waters& waters, const Rules::LaneRules& rules)
    : waters_(waters), rules_(rules), costs_(waters.ground.size(), unreached), came_(waters.ground.size()) {}

std::uint32_t Carver::cost_of(Cell from, Compass way) const {
    const Ground ground = waters_.ground[waters_.beside(from, way)];
    std::uint32_t cost = ground == Ground::shoal ? rules_.shoal_cost : rules_.open_water_cost;
    if (has(waters_.lanes[from], way)) cost = rules_.lane_cost;
    if (ground == Ground::port) cost = rules_.port_cost;
    return cost * (is_diagonal(way) ? diagonal : straight);
}

bool Carver::search(Cell from, Cell to, Ways shunned) {
    for (const Cell cell : touched_) costs_[cell] = unreached;
    touched_ = {from};
    frontier_ = {from};
    costs_[from] = 0;
    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, std::greater{});
        const auto cell = static_cast<Cell>(frontier_.back());
        const auto cost = static_cast<std::uint32_t>(frontier_.back() >> 32U);
        frontier_.pop_back();
        if (cell == to) return true;
        if (cost > costs_[cell]) continue;
        const Ways closed = waters_.barred[cell] | (cell == from ? shunned : Ways{});
        for (const Compass way : every<Compass>) {
            if (has(closed, way)) continue;
            const Cell next = waters_.beside(cell, way);
            if (costs_[next] <= cost) continue;
            const std::uint32_t total =
                cost + cost_of(cell, way) + (cell == from || way == came_[cell] ? 0 : bend);
            if (total >= costs_[next]) continue;
            if (costs_[next] == unreached) touched_.push_back(next);
            costs_[next] = total;
            came_[next] = way;
            frontier_.push_back(std::uint64_t{total} << 32U | next);
            std::ranges::push_heap(frontier_, std::greater{});
        }
    }
    return false;
}

void Carver::carve(Cell from, Cell to, Terms terms) {
    if (from == to || !search(from, to, terms.shunned)) return;
    const auto before = [&](Cell cell) { return waters_.beside(cell, opposite(came_[cell])); };
    std::uint32_t cells = waters_.lane_cells + (waters_.lanes[from] == 0 ? 1 : 0);
    for (Cell cell = to; cell != from; cell = before(cell)) cells += waters_.lanes[cell] == 0 ? 1 : 0;
    if (cells > terms.most_cells) return;
    waters_.lane_cells = cells;
    for (Cell cell = to; cell != from; cell = before(cell)) {
        waters_.lanes[cell] |= way_of(opposite(came_[cell]));
        waters_.lanes[before(cell)] |= way_of(came_[cell]);
    }
}

}  // namespace spindrift::sim
