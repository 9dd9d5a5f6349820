#pragma once

#include <string>
#include <string_view>

namespace spindrift::protocol {

// What is wrong with a run of sentences, or nothing. It knows the slips that filling in a wording can make.
std::string slip_in(std::string_view text);

}  // namespace spindrift::protocol
