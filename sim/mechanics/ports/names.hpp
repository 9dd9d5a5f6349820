#pragma once

#include <string>

#include "sim/core/ids.hpp"
#include "sim/core/random.hpp"

namespace spindrift::sim {

// May repeat; the caller asks again.
std::string island_name(Dice& dice);
std::string realm_name(Dice& dice);
std::string person_name(Dice& dice);
std::string pirate_name(Dice& dice);
std::string storm_name(std::uint32_t number);
// No two ships of one world ever share a name.
std::string ship_name(std::uint64_t seed, ShipId id);

}  // namespace spindrift::sim
