#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// With its outcomes. False, and nothing happens, if the port has it already or is in its respite.
bool start_event(World& world, Port& port, const ChanceEvent& event);

// Modifiers run out, and chance events befall ports.
void roll_chance_events(World& world);

}  // namespace spindrift::sim
