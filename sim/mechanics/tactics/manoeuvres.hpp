// How a ship is handled to bring her guns to bear. It asks for a course and a speed, and the mover does the
// rest.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Within this of her quarry a ship is in action: her hands are at the guns, and she is steered for them.
inline double action_range(const Rules& rules) {
    return 2 * rules.combat.gun_range;
}

inline bool in_action(const World& world, Slot slot) {
    const Slot quarry = world.state.helms[slot].engaged;
    const auto& motions = world.state.motions;
    return quarry != no_slot &&
           within(motions[slot].position, motions[quarry].position, action_range(world.rules));
}

struct Manoeuvre {
    Vec2 mark;
    double sail = 1;  // the share of her best speed
};

// `speed` is her best, in units a second.
Manoeuvre manoeuvre_against(const World& world, const Ship& ship, const Ship& foe, double speed);

// The most that she comes round in one turn of the helm while in action, as a unit vector.
Vec2 turn_in_action(const Rules& rules, const Ship& ship);

}  // namespace spindrift::sim
