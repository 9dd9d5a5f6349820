#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/fields.hpp"

namespace spindrift::runs {

// In microseconds.
struct SubstepTimes {
    double mean = 0;
    double p99 = 0;
    double max = 0;
    SPINDRIFT_FIELDS(mean, p99, max)
};

// Times substeps in this thread's CPU time, so that other programs do not count. Reading that clock is a
// system call, whose own cost is measured first and taken off.
class SubstepTimer {
public:
    SubstepTimer();

    void start();
    void stop();
    [[nodiscard]] SubstepTimes times() const;

private:
    std::int64_t reading_ns_ = 0;
    std::int64_t started_ns_ = 0;
    std::int64_t total_ns_ = 0;
    std::int64_t worst_ns_ = 0;
    std::int64_t count_ = 0;
    std::vector<std::int64_t> histogram_;  // each bucket is 1% wider than the last
};

}  // namespace spindrift::runs
