// The text client: a captain's orders in from standard input, and what she sees out.
#pragma once

#include <string>

namespace spindrift::sail {

struct Boarding {
    std::string url;
    std::string name;   // to sign on
    std::string token;  // to return
    std::string invitation;
};

// Returns at `quit` or the end of the input. Throws BadInput if the server will not have her aboard.
void sail(const Boarding& boarding);

}  // namespace spindrift::sail
