// How a port is faring, in a word and with the cause.
#pragma once

#include <string>

#include "sim/mechanics/ports/town.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(Fortune, in_revolt, besieged, starving, blockaded, haven, restless, hungry, lawless, poor,
               thriving, steady, ruined)

// The gravest that applies.
Fortune fortune_of(const sim::World& world, const sim::Port& port);

// A sentence or three that give the cause.
std::string explain_fortune(const sim::World& world, const sim::Port& port);

// Where its food comes from, and whatever stands in the way.
std::string explain_food(const sim::World& world, const sim::Port& port);

// What a watcher may know of the pushes on loyalty or lawlessness: all, once the magistrate is exposed.
sim::Influences known_influences(sim::Influences influences, const sim::Magistrate& magistrate);

}  // namespace spindrift::protocol
