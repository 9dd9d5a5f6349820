// What the rest of the sea can know of a visitation.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Null unless one is running there.
const Visitation* visitation_at(const World& world, PortId port);
// Null unless the port is resting from one.
const Visited* lately_visited(const World& world, PortId port);
// The one that is running at a port, or else the one from which it is resting, or null.
const Visitation* latest_visitation(const World& world, PortId port);

// What someone who goes ashore is told that the islanders believe.
Creed talk_of(const World& world, PortId port);
Cause cause_of(Creed creed);

// She tells a port of any wonders that she has heard of where they happened. Each port hears once.
void tell_of_wonders(World& world, const Ship& ship, Port& port);

}  // namespace spindrift::sim
