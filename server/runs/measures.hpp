// The figures of a run that tell of the sea, as one flat list.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/runs/result.hpp"

namespace spindrift::runs {

struct Measure {
    std::string name;        // "famine_share", or for a detail "events.raid"
    std::string_view group;  // its place in a result
    bool is_detail = false;  // one of a long list, which reports leave out unless asked
    double value = 0;
};

// Every result has the same, in the same order.
std::vector<Measure> measures_of(const Result& result);

}  // namespace spindrift::runs
