// Which of a ship's guns bear on another, and how likely they are to hit her.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Small arms are for a ship with no gun to fire, and bear all round.
SPINDRIFT_ENUM(Battery, none, port, starboard, bow, stern, small_arms)

inline double guns(const Rules& rules, const Ship& ship) {
    return lesser(ship.stores[Good::weapons], rules.hulls[ship.hull_class].guns);
}

// The tick from which she can fire again.
inline Tick loaded_at(const Rules& rules, const Ship& ship) {
    return ship.last_broadside + seconds(rules.combat.reload_seconds);
}

inline bool reloaded(const World& world, const Ship& ship) {
    return world.now() >= loaded_at(world.rules, ship);
}

inline bool in_gun_range(const World& world, const Ship& ship, const Ship& target) {
    return within(world.position(ship), world.position(target), world.rules.combat.gun_range);
}

constexpr bool is_broadside(Battery battery) {
    return battery == Battery::port || battery == Battery::starboard;
}

constexpr bool is_chaser(Battery battery) {
    return battery == Battery::bow || battery == Battery::stern;
}

// None if the target is out of range, or between the arcs.
Battery battery_bearing(const World& world, const Ship& ship, const Ship& target);
// Whether she lies off the target's bow or stern, so that her shot would go the length of it.
bool lies_end_on(const World& world, const Ship& ship, const Ship& target);
// The wind's strength when she is dead to windward of the target, less than nothing when she is to leeward.
double to_windward(const World& world, const Ship& ship, const Ship& target);
// That one salvo hits, from where they both are now.
double hit_chance(const World& world, const Ship& ship, const Ship& target);

}  // namespace spindrift::sim
