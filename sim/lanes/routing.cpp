#include "sim/lanes/routing.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/lanes/buoyage.hpp"
#include "sim/lanes/chart.hpp"

namespace spindrift::sim {
namespace {

constexpr double roadstead = 110;   // from the shore: a ship this near has all but arrived
constexpr double near_enough = 40;  // a ship is not sent to a waypoint this close to her
constexpr double land_margin = 2;
constexpr double widest_island = 200;
constexpr int most_roundings = 12;
constexpr double rough_haste =
    1.2;  // a sketch may cost so many times the best route, and takes far less finding

struct Goal {
    Vec2 point;
    double radius = 0;
    PortId port;
};

struct Visit {
    std::uint32_t buoy = no_buoy;
    std::uint32_t from = no_buoy;
    double cost = 0;
    bool by_lane = false;
    bool expanded = false;
};

// The buoys that a search has reached, hashed, so that its cost does not grow with the sea.
class Visits {
public:
    // Its visit, or the blank where that would go.
    Visit& at(std::uint32_t buoy) {
        std::size_t slot = buoy & (slots_.size() - 1);
        while (slots_[slot].buoy != buoy && slots_[slot].buoy != no_buoy)
            slot = (slot + 1) & (slots_.size() - 1);
        return slots_[slot];
    }

    void put(const Visit& visit) {
        if (std::exchange(at(visit.buoy), visit).buoy != no_buoy || ++count_ * 2 < slots_.size()) return;
        const std::vector<Visit> outgrown = std::exchange(slots_, std::vector<Visit>(slots_.size() * 4));
        for (const Visit& old : outgrown) {
            if (old.buoy != no_buoy) at(old.buoy) = old;
        }
    }

private:
    std::vector<Visit> slots_ = std::vector<Visit>(128);
    std::size_t count_ = 0;
};

// A* over the buoys. From any of them, and from the start, she may also make straight for her goal.
class Search {
public:
    Search(const World& world, Vec2 from, const Goal& goal, double haste = 1)
        : buoyage_(world.derived.waters->buoyage),
          weight_(world.rules.lanes.open_water_weight),
          haste_(lesser(haste, weight_)),
          goal_(goal),
          best_(weight_ * left_from(from)) {
        frontier_.reserve(64);
        // Looking from a little aside, so that a buoy is found even by a ship that lies exactly on it.
        const double range = lesser(longest_crossing, left_from(from));
        for (const std::uint32_t buoy : buoys_around(buoyage_, from + Vec2{0.01, 0}, range)) {
            if (buoy != no_buoy) offer({buoy, no_buoy, weight_ * distance(from, buoyage_.buoys[buoy])});
        }
        while (!frontier_.empty() && frontier_.front().first < best_) expand();
    }

    [[nodiscard]] std::vector<Waypoint> waypoints() {
        std::vector<Waypoint> backward;
        backward.reserve(16);
        backward.push_back({goal_.point});
        for (std::uint32_t buoy = last_; buoy != no_buoy;) {
            const Visit& visit = visits_.at(buoy);
            backward.push_back({buoyage_.buoys[buoy], visit.by_lane});
            buoy = visit.from;
        }
        std::ranges::reverse(backward);
        return backward;
    }

private:
    [[nodiscard]] double left_from(Vec2 point) const {
        return greater(0, distance(point, goal_.point) - goal_.radius);
    }

    void offer(const Visit& visit) {
        const std::uint32_t buoy = visit.buoy;
        const double left = left_from(buoyage_.buoys[buoy]);
        if (visit.cost + haste_ * left >= best_) return;
        const Visit& known = visits_.at(buoy);
        if (known.buoy == buoy && (known.expanded || known.cost <= visit.cost)) return;
        visits_.put(visit);
        if (visit.cost + weight_ * left < best_) {
            best_ = visit.cost + weight_ * left;
            last_ = buoy;
        }
        frontier_.emplace_back(visit.cost + haste_ * left, buoy);
        std::ranges::push_heap(frontier_, std::greater{});
    }

    void expand() {
        std::ranges::pop_heap(frontier_, std::greater{});
        const std::uint32_t buoy = frontier_.back().second;
        frontier_.pop_back();
        if (std::exchange(visits_.at(buoy).expanded, true)) return;
        const Visit visit = visits_.at(buoy);
        for (std::uint32_t at = buoyage_.first_reach[buoy]; at < buoyage_.first_reach[buoy + 1]; ++at) {
            const Buoyage::Reach& reach = buoyage_.reaches[at];
            if (reach.to == visit.from) continue;
            offer({reach.to, buoy, visit.cost + reach.length * (reach.by_lane ? 1 : weight_), reach.by_lane});
        }
    }

    const Buoyage& buoyage_;
    double weight_;
    double haste_;
    Goal goal_;
    double best_;
    std::uint32_t last_ = no_buoy;
    Visits visits_;
    std::vector<std::pair<double, std::uint32_t>> frontier_;
};

// Drops buoys that mark no turn, and the first if she is already at it.
std::vector<Waypoint> turning_points(Vec2 from, std::vector<Waypoint> waypoints) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index + 1 < waypoints.size(); ++index) {
        const Waypoint here = waypoints[index];
        const Waypoint& next = waypoints[index + 1];
        const bool straight = here.by_lane == next.by_lane &&
                              within(here.point, nearest_on_run(from, next.point, here.point), 1);
        if (straight || (index == 0 && within(from, here.point, near_enough))) continue;
        waypoints[kept++] = here;
        from = here.point;
    }
    waypoints[kept++] = waypoints.back();
    waypoints.resize(kept);
    return waypoints;
}

// A point abeam of the first island that a leg would cross, if there is one.
std::optional<Vec2> way_round(const World& world, Vec2 from, Vec2 to, PortId harbour) {
    std::optional<Vec2> abeam;
    double first = distance_squared(from, to);
    each_island_near(
        world, (from + to) * 0.5, distance(from, to) / 2 + widest_island, [&](const Hazard& island) {
            const Vec2 nearest = nearest_on_run(from, to, island.centre);
            const double along = distance_squared(from, nearest);
            if (island.port == harbour || along == 0 || along >= first ||
                !within(nearest, island.centre, island.shore + land_margin))
                return;
            first = along;
            const Vec2 side = starboard_of(direction(to - from));
            const double offing = island.shore + passing_offing;
            abeam = island.centre + side * (dot(nearest - island.centre, side) < 0 ? -offing : offing);
        });
    return abeam;
}

void add_clear_leg(const World& world, Vec2 from, const Waypoint& to, PortId harbour, int roundings,
                   std::vector<Waypoint>& waypoints) {
    const auto abeam = roundings > 0 ? way_round(world, from, to.point, harbour) : std::nullopt;
    if (!abeam) {
        waypoints.push_back(to);
        return;
    }
    add_clear_leg(world, from, {*abeam, to.by_lane}, {}, roundings - 1, waypoints);
    add_clear_leg(world, *abeam, to, harbour, roundings - 1, waypoints);
}

Route measure(Vec2 from, std::vector<Waypoint> waypoints) {
    Route route{std::move(waypoints)};
    for (const Waypoint& waypoint : route.waypoints) {
        const double leg = distance(std::exchange(from, waypoint.point), waypoint.point);
        route.length += leg;
        route.lane_length += waypoint.by_lane ? leg : 0;
    }
    return route;
}

Route plot(const World& world, Vec2 from, const Goal& goal) {
    std::vector<Waypoint> clear;
    for (const Waypoint& waypoint : turning_points(from, Search(world, from, goal).waypoints())) {
        add_clear_leg(world, clear.empty() ? from : clear.back().point, waypoint,
                      waypoint.point == goal.point ? goal.port : PortId{}, most_roundings, clear);
    }
    return measure(from, std::move(clear));
}

Goal goal_of(const World& world, PortId port) {
    return {world.position(port), world.island(port).shore + roadstead, port};
}

}  // namespace

Route plot_route(const World& world, Vec2 from, PortId to) {
    return plot(world, from, goal_of(world, to));
}

Route plot_route(const World& world, Vec2 from, Vec2 to) {
    return plot(world, from, {open_water(world, to)});
}

Route sketch_route(const World& world, Vec2 from, PortId to) {
    return measure(from,
                   turning_points(from, Search(world, from, goal_of(world, to), rough_haste).waypoints()));
}

}  // namespace spindrift::sim
