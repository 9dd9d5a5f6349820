#pragma once

#include <cstdint>
#include <functional>

#include "server/runs/result.hpp"

namespace spindrift::runs {

struct Watch {
    // After each substep, with its events not yet drained, and how many have run. False stops the run.
    std::function<bool(sim::Tick done)> substep;
    // At the start, and after each whole day. May be empty.
    std::function<void(const sim::Census&)> day;
};

// Lives so many days at full speed, and measures them.
Result run_days(sim::World& world, std::int64_t days, const Watch& watch);

}  // namespace spindrift::runs
