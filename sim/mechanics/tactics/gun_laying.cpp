#include "sim/mechanics/tactics/gun_laying.hpp"

namespace spindrift::sim {
namespace {

Vec2 line_of_fire(const World& world, const Ship& ship, const Ship& target) {
    return direction(world.position(target) - world.position(ship));
}

bool along_keel(const Rules& rules, Vec2 heading, Vec2 line) {
    return magnitude(cross(heading, line)) < sine(rules.gunnery.chase_arc * degree);
}

}  // namespace

Battery battery_bearing(const World& world, const Ship& ship, const Ship& target) {
    const Rules& rules = world.rules;
    if (!in_gun_range(world, ship, target)) return Battery::none;
    if (guns(rules, ship) < 1) return Battery::small_arms;
    const Vec2 heading = world.helm(ship).heading;
    const Vec2 line = line_of_fire(world, ship, target);
    // The slack is the error in our cosine, which would leave a blind spot dead ahead with no arcs at all.
    if (magnitude(cross(heading, line)) + 1e-6 >= cosine(rules.gunnery.broadside_arc * degree))
        return cross(heading, line) >= 0 ? Battery::starboard : Battery::port;
    if (!along_keel(rules, heading, line)) return Battery::none;
    return dot(heading, line) > 0 ? Battery::bow : Battery::stern;
}

bool lies_end_on(const World& world, const Ship& ship, const Ship& target) {
    return along_keel(world.rules, world.helm(target).heading, line_of_fire(world, ship, target));
}

double to_windward(const World& world, const Ship& ship, const Ship& target) {
    return dot(line_of_fire(world, ship, target), world.state.weather.wind);
}

double hit_chance(const World& world, const Ship& ship, const Ship& target) {
    const auto& gunnery = world.rules.gunnery;
    const double reach =
        distance(world.position(ship), world.position(target)) / world.rules.combat.gun_range;
    const double chance = lerp(gunnery.green_hits, gunnery.master_hits, ship.captain.gunnery) *
                          (1 - gunnery.long_shot * lesser(1, reach)) *
                          (1 + gunnery.weather_gauge * to_windward(world, ship, target));
    return lerp(1, clamp01(chance), gunnery.misses);
}

}  // namespace spindrift::sim
