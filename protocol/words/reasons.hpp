// What an actor is doing, and why, from the decision that the simulation kept.
#pragma once

#include "protocol/words/prose.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// "Bound for Wrenholm."
Prose describe_activity(const sim::World& world, const sim::Ship& ship);

// "She is too badly hurt to fight, and runs for Wrenholm to mend."
Prose explain(const sim::World& world, const sim::Decision& decision);

// The purpose of one stop or deal, in a few words: "Fetching food".
std::string_view purpose_of(sim::Reason reason);

// Why a stop was given up.
std::string_view explain(sim::Setback setback);

struct Reading {
    std::string_view label;
    std::string text;  // with its unit
};

Reading read_figure(const sim::Weighed& weighed);

}  // namespace spindrift::protocol
