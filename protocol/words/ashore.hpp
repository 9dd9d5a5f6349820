// The islanders' doings and beliefs, in words.
#pragma once

#include <string>
#include <string_view>

#include "sim/state/visitation.hpp"

namespace spindrift::protocol {

std::string_view tell_history(sim::ashore::History history);
std::string_view tell_belief(sim::Creed creed);

// "Carrying bread to Mallow", and why.
std::string tell_errand(const sim::ashore::Countryside& land, const sim::ashore::Islander& person);
std::string tell_cause(const sim::ashore::Countryside& land, const sim::ashore::Islander& person);

// "the rain at Teasel"
std::string tell_miracle(const sim::ashore::Countryside& land, const sim::ashore::Miracle& miracle);
// What, in this person, tipped the reading.
std::string tell_reading(const sim::ashore::Islander& person, const sim::ashore::Memory& memory);

// What the hamlets came to, in a sentence or two.
std::string tell_outcome(const sim::ashore::Countryside& land);

}  // namespace spindrift::protocol
