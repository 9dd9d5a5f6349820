#include "sim/mechanics/ships/flight.hpp"

#include <vector>

#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

constexpr double escape_reach = 600;
constexpr int escape_courses = 12;
constexpr Vec2 next_escape_course{0.86603, 0.5};  // 30 degrees
constexpr double steady_course_worth = 80;        // in sea room, so that she does not dither between two

bool on_chart(const World& world, Vec2 point) {
    return point.x >= 0 && point.y >= 0 && point.x <= world.state.size.x && point.y <= world.state.size.y;
}

}  // namespace

bool is_harmless(const Ship& raider) {
    // In a war, only a frigate or a privateer with a letter of marque takes prizes.
    if (raider.role != Role::pirate && raider.colours != Colours::marque &&
        raider.hull_class != HullClass::frigate)
        return true;
    return raider.doing<HoveTo>() || raider.doing<Fleeing>() || raider.doing<Sailing>() ||
           raider.unrest.risen();
}

bool menaces(const World& world, const Ship& raider, const Ship& merchant) {
    if (is_harmless(raider)) return false;
    const Vec2 offset = world.position(raider) - world.position(merchant);
    return world.helm(raider).engaged == merchant.handle.slot || merchant.doing<Fleeing>() ||
           dot(offset, world.helm(merchant).heading) > 0.3 * length(offset);
}

Vec2 flight_mark(const World& world, const Ship& ship, const Ship& pursuer) {
    const Vec2 here = world.position(ship);
    std::vector<Vec2> others;
    each_warship_near(world, here, world.rules.combat.evade_range, [&](Slot slot) {
        if (slot != pursuer.handle.slot && takes_for_enemy(ship, world.state.ships[slot]))
            others.push_back(world.state.motions[slot].position);
    });
    Vec2 course = direction(here - world.position(pursuer));
    Vec2 best = here + course * escape_reach;
    if (others.empty() && on_chart(world, best)) return best;

    double most_room = -escape_reach;
    for (int tried = 0; tried < escape_courses; ++tried, course = rotated(course, next_escape_course)) {
        const Vec2 mark = here + course * escape_reach;
        if (!on_chart(world, mark)) continue;
        // Measured halfway, or a course clean through an enemy would look well.
        const Vec2 halfway = here + course * (escape_reach / 2);
        double room = distance(halfway, world.position(pursuer));
        for (const Vec2 other : others) room = lesser(room, distance(halfway, other));
        room += steady_course_worth * dot(course, world.helm(ship).heading);
        if (room <= most_room) continue;
        most_room = room;
        best = mark;
    }
    return best;
}

}  // namespace spindrift::sim
