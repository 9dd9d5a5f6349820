// The pilot book's words.
#pragma once

#include <string>

#include "sim/lanes/pilot_book.hpp"

namespace spindrift::protocol {

// "Pewter Sound". No two regions of a sea share one, up to 4,608 of them.
std::string region_name(std::uint64_t seed, std::uint32_t region);

std::string pilot_title(const sim::World& world, const sim::PilotEntry& entry);
std::string pilot_prose(const sim::World& world, const sim::PilotEntry& entry);

// "North-east by the lane to Tern Cay, 640 u."
std::string signpost_text(const sim::World& world, const sim::Pointer& signpost);
// "Tern Cay bears north-east, 640 u."
std::string landmark_text(const sim::World& world, const sim::Pointer& landmark);

}  // namespace spindrift::protocol
