#include "sim/mechanics/tactics/manoeuvres.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/tactics/gun_laying.hpp"

namespace spindrift::sim {
namespace {

constexpr double mark_reach = 200;
constexpr double intercept_ticks = 15;
constexpr double steerage_way = 0.25;  // the least sail under which she answers her helm
constexpr double jury_turn = 0.5;      // of her rate of turn, what is left with no rig
// Units a second of closing, for each unit that the range is too long. In a set battle both ships close.
constexpr double battle_closing = 0.8;
constexpr double pursuit_closing = 1.5;
constexpr double yawing_range = 0.75;  // of gun range: from farther, a yaw would drop her out of it
constexpr double inside_arc = 0.7;     // how far out in the arc she lays her target, to allow for its motion
constexpr Tick presenting_ticks = 10;  // she begins to come round this long before she is loaded

// Two ships as one of them sees it. Speeds are in units a second.
struct Encounter {
    const World& world;
    const Ship& ship;
    const Ship& foe;
    double speed;
    Vec2 here = world.position(ship);
    Vec2 toward = direction(world.position(foe) - here);
    Vec2 across = starboard_of(toward);
    double range = distance(here, world.position(foe));
    double too_far = range - world.rules.gunnery.fighting_range * world.rules.combat.gun_range;
    Vec2 foe_heading = world.helm(foe).heading;
    Vec2 foe_way = world.state.motions[foe.handle.slot].velocity * (1 / in_seconds(1));
    Vec2 upwind = world.rules.gunnery.weather_gauge > 0 ? direction(world.state.weather.wind) * -1 : Vec2{};

    [[nodiscard]] bool gives_battle() const { return world.helm(foe).engaged == ship.handle.slot; }
    // Of the two ways round her foe, the one nearer to `wish`.
    [[nodiscard]] Vec2 way_round(Vec2 wish) const { return dot(across, wish) >= 0 ? across : across * -1; }
};

// Against a ship that is coming for her, a seaman edges to windward before they meet.
Vec2 approach(const Encounter& met) {
    const Vec2 ahead = met.world.position(met.foe) + met.foe_way * in_seconds(intercept_ticks);
    if (!met.gives_battle()) return ahead;
    return ahead + met.upwind * (met.ship.captain.seamanship * met.range / 2);
}

// From 0 in open water to 1 with land or the chart's edge close aboard on that course.
double want_of_room(const Encounter& met, Vec2 course) {
    const Vec2 mark = met.here + course * mark_reach;
    return lesser(1, distance(mark, open_water(met.world, mark)) / mark_reach);
}

// Both ships turn the way that leads to windward, so they run side by side, and the one that carries more
// sail draws ahead and takes the gauge.
Vec2 fight_broadside_on(const Encounter& met) {
    const auto& gunnery = met.world.rules.gunnery;
    const double room = want_of_room(met, met.across * -1) - want_of_room(met, met.across);
    const Vec2 along = met.way_round(met.world.helm(met.ship).heading + met.foe_heading * 0.5 +
                                     met.upwind * 2 + met.across * (6 * room));
    double pace = met.speed * lerp(gunnery.green_sail, gunnery.master_sail, met.ship.captain.seamanship);
    // Standing on would give away the gauge that she holds.
    if (dot(met.toward, met.upwind) < 0 && dot(along, met.upwind) < 0)
        pace = clamp(dot(met.foe_way, along), met.speed * steerage_way, pace);
    const double closing = met.too_far * battle_closing + greater(0, dot(met.foe_way, met.toward));
    return along * pace + met.toward * closing;
}

// She matches her foe's way, and spends any speed that is left on ranging up abeam, to windward if she can
// choose.
Vec2 range_alongside(const Encounter& met) {
    const Vec2 along = met.way_round(met.foe_heading * 3 + met.upwind);
    const bool in_range = met.range <= met.world.rules.combat.gun_range;
    const double spare = in_range ? greater(0, met.speed - length(met.foe_way)) : 0;
    return met.foe_way + met.toward * (met.too_far * pursuit_closing) +
           along * (spare * dot(met.toward, met.foe_heading));
}

// The course nearest to the one that she wants on which a broadside bears.
Vec2 present_broadside(const Encounter& met, Vec2 course) {
    const double arc = met.world.rules.gunnery.broadside_arc;
    const Vec2 limit = bearing(arc * inside_arc * degree);
    const double ahead = dot(course, met.toward);
    if (arc >= 90 || magnitude(ahead) <= limit.y) return course;
    const Vec2 side = met.way_round(course + met.world.helm(met.ship).heading);
    return side * limit.x + met.toward * (ahead > 0 ? limit.y : -limit.y);
}

}  // namespace

Manoeuvre manoeuvre_against(const World& world, const Ship& ship, const Ship& foe, double speed) {
    const Rules& rules = world.rules;
    const Encounter met{world, ship, foe, speed};
    if (met.range > action_range(rules)) return {approach(met)};

    const bool stands = met.gives_battle() || length(met.foe_way) < speed * steerage_way;
    const Vec2 way = stands ? fight_broadside_on(met) : range_alongside(met);
    const bool about_to_fire = guns(rules, ship) >= 1 &&
                               world.now() + presenting_ticks >= loaded_at(rules, ship) &&
                               met.range <= rules.combat.gun_range * (stands ? 1 : yawing_range);
    const Vec2 course = about_to_fire ? present_broadside(met, direction(way)) : direction(way);
    return {met.here + course * mark_reach, clamp(length(way) / speed, steerage_way, 1)};
}

Vec2 turn_in_action(const Rules& rules, const Ship& ship) {
    const double rate = lerp(rules.gunnery.green_turn, rules.gunnery.master_turn, ship.captain.seamanship) *
                        lerp(jury_turn, 1, ship.rig);
    return bearing(rate * degree * in_seconds(helm_period));
}

}  // namespace spindrift::sim
