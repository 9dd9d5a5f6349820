#include "sim/systems/sailing/sailing.hpp"

#include <algorithm>
#include <utility>

#include "sim/lanes/chart.hpp"
#include "sim/lanes/courses.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/mechanics/tactics/manoeuvres.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

constexpr double helm_seconds = in_seconds(helm_period);
constexpr Vec2 sharpest_turn{0.76604, 0.64279};  // 40 degrees
constexpr Vec2 close_hauled{0.81915, 0.57358};   // 35 degrees off the wind
constexpr Vec2 giving_way{0.90631, 0.42262};     // 25 degrees to starboard
constexpr Tick tack_ticks = 90;
constexpr double least_beat = 350;  // nearer her mark than this she is warped in, and does not tack
constexpr double approach_offing = 130;
constexpr double near_land = 200;  // beyond any run of one turn that the rules allow
constexpr double grounding_margin = 3;
constexpr double lookout_range = 130;
constexpr double giving_way_range = 80;
constexpr double elbow_room = 44;
constexpr double least_gap = 34;
constexpr double drift_speed = 25;

Vec2 mirrored(Vec2 turn) {
    return {turn.x, -turn.y};
}

// If the course cuts an island before the mark, the tangent that clears it on the nearer side.
std::optional<Vec2> round_land(const Helm& helm, Vec2 here, Vec2 course, double to_go,
                               std::span<const Hazard> hazards) {
    const Hazard* first = nullptr;
    double first_along = to_go;
    double first_offing = 0;
    for (const Hazard& hazard : hazards) {
        const Vec2 to_centre = hazard.centre - here;
        const double along = dot(to_centre, course);
        double offing = hazard.shore + passing_offing;
        const double abeam = magnitude(cross(to_centre, course));
        if (along <= 0 || along >= first_along || abeam >= offing) continue;
        if (hazard.port == helm.harbour) {
            offing = hazard.shore + berth_offing / 2;
            if (helm.berth == no_berth || abeam >= offing) continue;
        }
        first = &hazard;
        first_along = along;
        first_offing = offing;
    }
    if (first == nullptr) return std::nullopt;
    const Vec2 to_centre = first->centre - here;
    const double range = length(to_centre);
    const double across = lesser(1, first_offing / range);
    const Vec2 turn{square_root(1 - across * across), across};
    return rotated(to_centre * (1 / range), cross(to_centre, course) >= 0 ? turn : mirrored(turn));
}

Vec2 beat_to_windward(const World& world, Slot slot, Vec2 course) {
    const Vec2 wind = world.state.weather.wind;
    const double against = -dot(course, wind);
    if (against <= 0.2 || squared(against) <= squared(close_hauled.x) * dot(wind, wind)) return course;
    const bool starboard = (world.now() + Tick{slot} * 37) / tack_ticks % 2 == 0;
    return rotated(direction(wind) * -1, starboard ? close_hauled : mirrored(close_hauled));
}

struct Crowding {
    Vec2 push;
    bool gives_way = false;
    bool converging = false;  // on some ship that she may have to give way to at the next turn of the helm
};

// She gives way to a ship that is closing from ahead or from starboard, by the speeds that they really make.
Crowding crowding_of(const World& world, Slot slot) {
    const Motion& own = world.state.motions[slot];
    const Helm& helm = world.state.helms[slot];
    Crowding crowding;
    each_slot_near(world, own.position, lookout_range, [&](Slot other) {
        if (other == slot) return;
        const Motion& theirs = world.state.motions[other];
        const Vec2 offset = theirs.position - own.position;
        const Vec2 soon = offset + (theirs.velocity - own.velocity) * helm_period;
        crowding.converging = crowding.converging || within(soon, {}, giving_way_range);
        if (!within(offset, {}, giving_way_range)) return;
        const double gap = length(offset);
        if (gap < elbow_room) {
            const Vec2 away = gap > 1e-6 ? offset * (-1 / gap) : Vec2{0, slot < other ? 1.0 : -1.0};
            crowding.push =
                crowding.push + away * (0.2 * (elbow_room - gap) + 0.3 * greater(0, least_gap - gap));
        }
        const bool in_her_way =
            dot(offset, helm.heading) > 0.6 * gap && cross(helm.heading, offset) > -0.25 * gap;
        const bool closing = dot(offset, theirs.velocity - own.velocity) < -0.5 * gap;
        crowding.gives_way = crowding.gives_way || (in_her_way && closing && other != helm.engaged);
    });
    const double shove = dot(crowding.push, crowding.push);
    if (shove > squared(least_gap / 2)) crowding.push = crowding.push * (least_gap / 2 / square_root(shove));
    return crowding;
}

double wind_factor(const World& world, const Helm& helm) {
    const auto& rules = world.rules.sailing;
    const double help = rules.wind_effect * dot(helm.heading, world.state.weather.wind);
    return greater(rules.least_wind_factor, 1 + (help < 0 ? help * (1 - helm.handling) : help));
}

// Puts the helm over and returns her run until its next turn.
Vec2 sail(World& world, Slot slot, std::span<const Hazard> hazards, bool gives_way) {
    Helm& helm = world.state.helms[slot];
    const Vec2 here = world.state.motions[slot].position;
    const double to_go = distance(here, helm.mark);
    if (to_go < 1e-6) return {};
    Vec2 course = (helm.mark - here) * (1 / to_go);

    if (const auto tangent = round_land(helm, here, course, to_go, hazards)) {
        course = round_land(helm, here, *tangent, to_go, hazards).value_or(*tangent);
    } else if (to_go <= helm.pace * helm_seconds) {
        if (to_go > berth_offing) helm.heading = course;
        return helm.mark - here;
    } else if (to_go > least_beat && helm.engaged == no_slot && !helm.on_course) {
        const Vec2 tack = beat_to_windward(world, slot, course);
        if (!round_land(helm, here, tack, to_go, hazards)) course = tack;
    }
    if (gives_way) course = rotated(course, giving_way);

    const double aligned = dot(helm.heading, course);
    const Vec2 turn =
        in_action(world, slot) ? turn_in_action(world.rules, world.state.ships[slot]) : sharpest_turn;
    const bool to_starboard = cross(helm.heading, course) >= 0;
    helm.heading = aligned >= turn.x ? course : rotated(helm.heading, to_starboard ? turn : mirrored(turn));
    // She loses way as she comes about, which keeps her turning circle inside any channel.
    const double way = aligned >= sharpest_turn.x ? 1 : greater(0.15, aligned);
    return helm.heading * lesser(to_go, helm.pace * helm_seconds * wind_factor(world, helm) * way);
}

bool runs_aground(Vec2 here, Vec2 run, const Hazard& hazard) {
    const Vec2 to_centre = hazard.centre - here;
    const double closing = dot(run, to_centre);
    if (closing <= 1e-6) return false;
    return within(run * lesser(1, closing / dot(run, run)), to_centre, hazard.shore + grounding_margin);
}

// Sail, drift and jostling all pass through here, over the whole of the run, so no hull can reach land.
Vec2 keep_off_land(Vec2 here, Vec2 run, std::span<const Hazard> hazards) {
    const auto grounds = [&](const Hazard& hazard) { return runs_aground(here, run, hazard); };
    const auto struck = std::ranges::find_if(hazards, grounds);
    if (struck == hazards.end()) return run;
    const Vec2 along_shore = starboard_of(direction(here - struck->centre));
    run = along_shore * dot(run, along_shore);
    return std::ranges::any_of(hazards, grounds) ? Vec2{} : run;
}

// Returns whether she has come to her berth.
bool enter_harbour(World& world, Slot slot, std::span<const Hazard> hazards) {
    Helm& helm = world.state.helms[slot];
    const Vec2 here = world.state.motions[slot].position;
    if (helm.berth != no_berth) return within(here, helm.mark, 0.5);
    for (const Hazard& hazard : hazards) {
        if (hazard.port == helm.harbour && within(here, hazard.centre, hazard.shore + approach_offing))
            take_berth(world, helm, here);
    }
    return false;
}

// Whether a run of two turns is clear of land, of the edge of the map and of her mark.
bool can_hold(const World& world, Slot slot, Vec2 run, std::span<const Hazard> hazards) {
    const Helm& helm = world.state.helms[slot];
    const Vec2 here = world.state.motions[slot].position;
    const Vec2 end = here + run;
    const double reach = dot(run, run);
    if (reach > squared(near_land - grounding_margin) || reach > distance_squared(here, helm.mark) ||
        helm.engaged != no_slot)
        return false;
    if (lesser(lesser(end.x, end.y), lesser(world.state.size.x - end.x, world.state.size.y - end.y)) < 0)
        return false;
    return std::ranges::none_of(hazards,
                                [&](const Hazard& hazard) { return runs_aground(here, run, hazard); });
}

// The islands within reach of a point. Most of a cell's are not, and sifting them once saves every later
// pass.
class NearLand {
public:
    NearLand(const World& world, Vec2 point) : all_(hazards_at(world, point)) {
        if (all_.size() > near_.size()) return;
        std::size_t count = 0;
        for (const Hazard& hazard : all_) {
            near_[count] = hazard;
            count += within(point, hazard.centre, hazard.shore + near_land) ? 1 : 0;
        }
        all_ = {near_.data(), count};
    }
    NearLand(const NearLand&) = delete;
    NearLand& operator=(const NearLand&) = delete;

    [[nodiscard]] std::span<const Hazard> hazards() const { return all_; }

private:
    std::span<const Hazard> all_;
    std::array<Hazard, 6> near_;
};

// In two stages, since finding a cell's islands takes one fetch and reading them another.
void fetch_waters_ahead(const World& world, Slot slot) {
    const auto& motions = world.state.motions;
    const std::size_t later = slot + 12 * helm_period;
    if (later >= motions.size()) return;
    const IslandIndex& coasts = world.derived.coasts;
    const Traffic& traffic = world.derived.traffic;
    const Vec2 position = motions[later].position;
    fetch(coasts.starts[coasts.grid.cell_at(position)]);
    for (const double north : {-lookout_range, lookout_range})
        fetch(traffic.first[traffic.grid.cell_at(position + Vec2{0, north})]);
    const Vec2 sooner = motions[slot + 6 * helm_period].position;
    const std::span<const Hazard> hazards = hazards_at(world, sooner);
    fetch_line(hazards.data());
    fetch_line(hazards.data() + hazards.size());
    fetch(world.state.helms[later].heading, world.state.helms[later].holding);
    if (later + 12 * helm_period < motions.size()) fetch(motions[later + 12 * helm_period]);
}

void steer(World& world, Slot slot) {
    Helm& helm = world.state.helms[slot];
    if (std::exchange(helm.holding, false) || helm.moored) return;
    Motion& motion = world.state.motions[slot];
    const Traffic& traffic = world.derived.traffic;
    for (const double north : {-lookout_range, lookout_range})
        fetch(traffic.first[traffic.grid.cell_at(motion.position + Vec2{0, north})]);
    const NearLand near(world, motion.position);
    const std::span<const Hazard> hazards = near.hazards();
    if (helm.harbour && enter_harbour(world, slot, hazards)) {
        moor(world, slot);
        return;
    }
    refile(world, slot);
    if (helm.on_course && (helm.berth != no_berth || within(motion.position, helm.mark, waypoint_reach)))
        pass_waypoint(world, slot);

    // A ship with a berth has right of way, or she might never reach it.
    const Crowding crowding = helm.berth == no_berth ? crowding_of(world, slot) : Crowding{};
    const Vec2 old_heading = helm.heading;
    Vec2 run = crowding.push;
    if (helm.pace > 0) run = run + sail(world, slot, hazards, crowding.gives_way);
    if (helm.drifting) run = run + world.state.weather.wind * (drift_speed * helm_seconds);

    const Vec2 to_edge = world.state.size - motion.position;
    run = {clamp(run.x, -motion.position.x, to_edge.x), clamp(run.y, -motion.position.y, to_edge.y)};
    run = keep_off_land(motion.position, run, hazards);
    motion.velocity = run * (1.0 / helm_period);
    helm.holding = !crowding.converging && dot(helm.heading, old_heading) > sharpest_turn.x + 0.01 &&
                   can_hold(world, slot, run * 2, hazards);
}

}  // namespace

void steer_ships(World& world) {
    const bool fetches = !fits_in_cache(world);
    each_slot<helm_period>(world, [&](World& sea, Slot slot) {
        if (fetches) fetch_waters_ahead(sea, slot);
        steer(sea, slot);
    });
}

void move_ships(World& world) {
    for (Motion& motion : world.state.motions) motion.position = motion.position + motion.velocity;
}

}  // namespace spindrift::sim
