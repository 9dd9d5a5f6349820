#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/subject.hpp"

namespace spindrift::protocol {

// A name within a text. `start` and `end` count Unicode code points.
struct NameSpan {
    sim::Subject subject;
    std::size_t start = 0;
    std::size_t end = 0;
};

// Plain text that knows where its names are.
struct Prose {
    std::string text;
    std::vector<NameSpan> links;
};

}  // namespace spindrift::protocol
