// Randomness that cannot be guessed. The simulation never sees it.
#pragma once

#include <cstdint>
#include <string>

namespace spindrift::net {

std::uint64_t random_number();

// 128 bits, in hex.
std::string random_token();

}  // namespace spindrift::net
