// How many substeps a world is owed. Real time comes in beats, 20 to the second, and at 1x a beat is worth
// one substep. Speed changes how many run, never their size, so it cannot change what happens.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "server/net/authority.hpp"
#include "sim/core/time.hpp"

namespace spindrift::host {

inline constexpr double slowest_speed = 0.25;
inline constexpr double fastest_speed = 1000;

using Beat = std::int64_t;
inline constexpr Beat beats_per_second = sim::ticks_per_second;

// What is left out stays as it is.
struct ClockOrder {
    std::optional<double> speed;
    std::optional<bool> paused;
    std::optional<sim::Tick> pause_at;
    std::string by;
};

class Clock {
public:
    Clock(double speed, bool paused) : speed_(speed), paused_(paused) {}

    void obey(const ClockOrder& order, sim::Tick now);
    // Time does not count while there is a reason.
    void hold(const std::string& reason);

    // Beats that were missed are owed too, up to a second of them.
    void strike(Beat beat, sim::Tick now);
    [[nodiscard]] bool owes_substep() const { return owed_ >= 1; }
    void count_substep(sim::Tick now);

    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] net::ClockReading read(sim::Tick now) const;

private:
    struct Sample {
        Beat beat;
        double progress;  // ticks, with the fraction of the next
    };

    [[nodiscard]] bool running() const { return !paused_ && held_.empty(); }
    void start_afresh();
    void pause_if_due(sim::Tick now);
    void measure(Beat beat, sim::Tick now);

    double speed_;
    bool paused_;
    std::optional<sim::Tick> pause_at_;
    std::string held_;
    std::string by_;
    double owed_ = 0;
    Beat last_beat_ = -1;
    std::deque<Sample> samples_;
    double achieved_speed_ = 0;
    bool change_untold_ = false;
    std::uint64_t changes_ = 0;
};

}  // namespace spindrift::host
