// How much of each beat requests may take while substeps are waiting. A request cannot be split, so what it
// takes over comes out of later beats. Cheap ones have a reserve, so that they do not wait for that.
#pragma once

#include <algorithm>

namespace spindrift::host {

class RequestBudget {
public:
    static constexpr double seconds_a_beat = 0.012;
    static constexpr double reserve_a_beat = 0.003;

    void begin_beat() {
        seconds_ = renewed(seconds_, seconds_a_beat);
        reserve_ = renewed(reserve_, reserve_a_beat);
    }

    [[nodiscard]] bool allows(double expected_seconds) const {
        return seconds_ > 0 || (reserve_ > 0 && expected_seconds < reserve_a_beat);
    }

    void spend(double seconds) { (seconds_ > 0 ? seconds_ : reserve_) -= seconds; }

private:
    // A thread that was merely kept from running should not be paid for long.
    static constexpr double most_beats_owed = 10;

    static double renewed(double left, double share) {
        return std::clamp(left, -most_beats_owed * share, 0.0) + share;
    }

    double seconds_ = 0;
    double reserve_ = 0;
};

}  // namespace spindrift::host
