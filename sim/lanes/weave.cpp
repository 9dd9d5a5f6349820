#include "sim/lanes/weave.hpp"

#include <algorithm>
#include <bit>

#include "sim/lanes/buoyage.hpp"
#include "sim/lanes/carver.hpp"
#include "sim/lanes/checks.hpp"
#include "sim/lanes/soundings.hpp"
#include "sim/lanes/spans.hpp"

namespace spindrift::sim {
namespace {

constexpr int junction_ways = 3;
constexpr std::size_t junction_choices = 12;
constexpr double widest_fork = 0.5;  // the cosine of 60 degrees

// Its stations are the places that the net must reach: the ports' harbours, then the pins.
class Loom {
public:
    Loom(const World& world, const LanePlan& plan, Waters& waters)
        : world_(world),
          plan_(plan),
          waters_(waters),
          carver_(waters, world.rules.lanes),
          cells_(waters.harbours) {
        for (const Pin& pin : plan.pins) cells_.push_back(waters.cell_at({pin.x, pin.y}));
        for (const Cell cell : cells_) points_.push_back(waters.centre(cell));
    }

    // What was asked for goes first, so that it becomes the trunk that the rest joins. Loops go last, and
    // only while there is room for them.
    void weave() {
        for (const LaneLink& link : plan_.links) carver_.carve(cell_of(link.from), cell_of(link.to), {});
        for (std::size_t pin = 0; pin < plan_.pins.size(); ++pin) {
            if (plan_.pins[pin].junction) fork(waters_.harbours.size() + pin);
        }
        const Vec2 size = world_.state.size;
        for (const Span& span : spanning_tree(points_, size))
            carver_.carve(cells_[span.from], cells_[span.to], {});
        for (const Span& span : spans_within(points_, size, world_.rules.lanes.loop_cells * cell_size))
            carver_.carve(cells_[span.from], cells_[span.to], {.most_cells = most_lane_cells(waters_)});
    }

private:
    [[nodiscard]] Cell cell_of(const LinkEnd& end) const {
        return cells_[end.pin ? waters_.harbours.size() + *end.pin : end.port.value];
    }

    [[nodiscard]] std::vector<Span> nearest_to(std::size_t station) const {
        std::vector<Span> spans;
        for (std::uint32_t other = 0; other < points_.size(); ++other) {
            if (cells_[other] != cells_[station])
                spans.push_back(
                    {.length_squared = distance_squared(points_[other], points_[station]), .to = other});
        }
        const auto kept = static_cast<std::ptrdiff_t>(std::min(junction_choices, spans.size()));
        std::ranges::partial_sort(spans, spans.begin() + kept);
        spans.erase(spans.begin() + kept, spans.end());
        return spans;
    }

    // Leads lanes out to the nearest stations, each by a new way, and well apart if there is any choice.
    void fork(std::size_t station) {
        const Cell cell = cells_[station];
        const std::vector<Span> choices = nearest_to(station);
        std::vector<Vec2> taken;
        for (const double closest : {widest_fork, 2.0}) {
            for (const Span& choice : choices) {
                if (std::popcount(waters_.lanes[cell]) >= junction_ways) return;
                const Vec2 heading = direction(points_[choice.to] - points_[station]);
                if (std::ranges::any_of(taken, [&](Vec2 other) { return dot(other, heading) > closest; }))
                    continue;
                carver_.carve(cell, cells_[choice.to], {.shunned = waters_.lanes[cell]});
                taken.push_back(heading);
            }
        }
    }

    const World& world_;
    const LanePlan& plan_;
    Waters& waters_;
    Carver carver_;
    std::vector<Cell> cells_;
    std::vector<Vec2> points_;
};

}  // namespace

Waters weave(const World& world, const LanePlan& plan) {
    Waters waters = take_soundings(world.state);
    waters.fault = check_plan(world.state, waters, plan);
    if (waters.fault) return waters;
    Loom(world, plan, waters).weave();
    waters.fault = check_net(waters);
    return waters;
}

std::shared_ptr<const Waters> buoyed_net(const World& world, const LanePlan& plan) {
    Waters waters = weave(world, plan);
    waters.buoyage = lay_buoys(world, waters);
    return std::make_shared<const Waters>(std::move(waters));
}

void lay_lanes(World& world) {
    world.derived.waters = buoyed_net(world, world.state.lanes);
}

}  // namespace spindrift::sim
