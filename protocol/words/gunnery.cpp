#include "protocol/words/gunnery.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "protocol/words/glossary.hpp"

namespace spindrift::protocol {
namespace {

using sim::Battery;

// Off her bow, from -180 to 180 and positive to starboard.
double relative_bearing(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe) {
    const sim::Vec2 heading = world.helm(ship).heading;
    const sim::Vec2 offset = world.position(foe) - world.position(ship);
    return std::atan2(cross(heading, offset), dot(heading, offset)) / sim::degree;
}

const char* hand_of(double angle) {
    return angle >= 0 ? "starboard" : "port";
}

std::string tell_bearing(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe) {
    static constexpr auto wordings = glossary<Battery>({
        {Battery::none, "No gun bears"},
        {Battery::port, "The port broadside bears"},
        {Battery::starboard, "The starboard broadside bears"},
        {Battery::bow, "Only the bow chasers bear"},
        {Battery::stern, "Only the stern chasers bear"},
        {Battery::small_arms, "You have no gun to fire, but small arms bear all round"},
    });
    const Battery battery = battery_bearing(world, ship, foe);
    const double angle = relative_bearing(world, ship, foe);
    std::string text(wordings[battery]);
    if (battery == Battery::none)
        text +=
            fmt::format(": she is on your {} {}", hand_of(angle), std::abs(angle) < 90 ? "bow" : "quarter");
    if (is_broadside(battery) && lies_end_on(world, ship, foe) && world.rules.gunnery.raking > 0)
        text += ", and will rake her";
    text += '.';
    if (const auto turn = turn_to_bear(world, ship, foe)) {
        text += fmt::format(" Come {}° to {} for the {} broadside.", std::abs(*turn), hand_of(*turn),
                            hand_of(angle));
    }
    return text;
}

}  // namespace

GunState gun_state(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe) {
    if (ship.unrest.risen()) return GunState::crew_risen;
    if (ship.striking) return GunState::colours_down;
    if (foe.striking) return GunState::she_has_struck;
    if (!in_gun_range(world, ship, foe)) return GunState::out_of_range;
    if (battery_bearing(world, ship, foe) == Battery::none) return GunState::off_the_arcs;
    return reloaded(world, ship) ? GunState::ready : GunState::reloading;
}

std::optional<int> turn_to_bear(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe) {
    const Battery battery = battery_bearing(world, ship, foe);
    if (!in_gun_range(world, ship, foe) || is_broadside(battery) || battery == Battery::small_arms)
        return std::nullopt;
    const double angle = relative_bearing(world, ship, foe);
    const double abaft_the_beam = std::abs(angle) - 90;
    const int turn =
        static_cast<int>(std::ceil(std::abs(abaft_the_beam) - world.rules.gunnery.broadside_arc));
    // She turns toward a ship that is abaft her beam, and away from one that is before it.
    return (abaft_the_beam > 0) == (angle >= 0) ? turn : -turn;
}

std::string tell_guns(const sim::World& world, const sim::Ship& ship, const sim::Ship& foe) {
    switch (gun_state(world, ship, foe)) {
        case GunState::crew_risen:
            return "The crew has risen, and nobody serves the guns.";
        case GunState::colours_down:
            return "Your colours are down, and the guns are silent.";
        case GunState::she_has_struck:
            return "She has struck, so the guns hold their fire.";
        case GunState::out_of_range:
            return fmt::format("She is out of range: {:.0f} u off, and you can reach {:.0f}.",
                               std::ceil(distance(world.position(ship), world.position(foe))),
                               std::floor(world.rules.combat.gun_range));
        case GunState::reloading:
            return tell_bearing(world, ship, foe) + " Reloading.";
        case GunState::off_the_arcs:
        case GunState::ready:
            break;
    }
    return tell_bearing(world, ship, foe);
}

}  // namespace spindrift::protocol
