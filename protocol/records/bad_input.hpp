#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace spindrift::protocol {

// The fault is in what the user gave. The message names the cause and what is allowed; a command exits 2.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A user's text, fit to repeat in a message: in quotes, cut short, valid UTF-8, control characters escaped.
std::string in_quotes(std::string_view text);

}  // namespace spindrift::protocol
