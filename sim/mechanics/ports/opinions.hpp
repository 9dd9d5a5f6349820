#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Where an opinion starts and returns to: a first impression, less any competition. It needs no storage.
double natural_opinion(const World& world, const Port& port, PortId other);
// Null if the port has no dealings with the other to remember.
const Opinion* find_opinion(const Port& port, PortId other);
double opinion_of(const World& world, const Port& port, PortId other);
Stance stance_toward(const World& world, const Port& port, PortId other);
// The stance that a value calls for. One already held is kept a little past its line, so it does not flicker.
Stance stance_for(const Rules& rules, double value, Stance held);

// Moves an opinion and announces any change of stance.
void sway(World& world, Port& port, PortId other, double change, double traded = 0);
void review_stance(World& world, const Port& port, Opinion& opinion);

}  // namespace spindrift::sim
