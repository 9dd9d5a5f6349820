// How late frames come. Frame n is due n tenths of a second after frame 0, and frame 0 is taken to have been
// due at the earliest moment that any arrival allows, so the two machines' clocks need not agree.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace spindrift::loadtest {

class Lateness {
public:
    // In milliseconds, for a frame that has just come.
    double of(std::uint64_t frame_number);

    void record(double late_ms);
    [[nodiscard]] double quantile(double share) const;
    [[nodiscard]] std::uint64_t count_within(double late_ms) const;

private:
    double first_due_ms_ = std::numeric_limits<double>::infinity();
    std::vector<std::uint64_t> by_tenth_of_ms_;
    std::uint64_t count_ = 0;
};

}  // namespace spindrift::loadtest
