#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// An enemy warship on her station closes a port, for as long as she is there and a little after.
void press_blockade(World& world, const Ship& warship, Port& port, double elapsed_days);
// Whether a merchant will neither leave the port nor enter it, unless she must.
bool blockade_deters(const World& world, const Port& port, const Ship& merchant);

// A blockade's warning is seen from outside its ring.
inline double warning_range(const Rules& rules) {
    return 1.5 * rules.piracy.blockade_range;
}

}  // namespace spindrift::sim
