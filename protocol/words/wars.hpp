// Wars, crises and squadrons in words.
#pragma once

#include "protocol/words/prose.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// What it would do if it were won, as a clause with no stop: "Near passes to Avalon".
Prose describe(const sim::World& world, const sim::Sides& sides, const sim::WarGoal& goal);

// Who began it, for what and on what grounds.
Prose explain(const sim::World& world, const sim::War& war);
Prose explain(const sim::World& world, const sim::Crisis& crisis);

// How it ended. It must have.
Prose describe_end(const sim::War& war);
Prose describe_end(const sim::Crisis& crisis);

// Its sealed orders, and why it is going home if it is.
Prose describe(const sim::World& world, const sim::Squadron& squadron);

}  // namespace spindrift::protocol
