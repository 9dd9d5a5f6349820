// Standing deals: a port with food to spare agrees to send an ally a cargo every few days.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// A ship that came for food, from a port that grows too little, asks its ally for one.
void seek_supply(World& world, const Ship& ship, Port& host);
// Drops those that have run out, or whose alliance has ended.
void review_supplies(const World& world, Port& port);

}  // namespace spindrift::sim
