#include "server/runtime/clock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace spindrift::host {
namespace {

constexpr Beat most_beats_owed = beats_per_second;
constexpr Beat beats_measured = 2 * beats_per_second;

}  // namespace

void Clock::obey(const ClockOrder& order, sim::Tick now) {
    speed_ = order.speed.value_or(speed_);
    paused_ = order.paused.value_or(paused_);
    if (order.pause_at) pause_at_ = order.pause_at;
    by_ = order.by;
    start_afresh();
    pause_if_due(now);
}

void Clock::hold(const std::string& reason) {
    if (reason == held_) return;
    held_ = reason;
    start_afresh();
}

// A running clock's change is told two beats later, so that it comes with a speed that was measured.
void Clock::start_afresh() {
    owed_ = running() ? std::fmod(owed_, 1) : 0;
    samples_.clear();
    change_untold_ = running();
    if (running()) return;
    achieved_speed_ = 0;
    ++changes_;
}

void Clock::pause_if_due(sim::Tick now) {
    if (pause_at_ != now) return;
    pause_at_.reset();
    paused_ = true;
    start_afresh();
}

void Clock::strike(Beat beat, sim::Tick now) {
    const Beat passed = beat - std::exchange(last_beat_, beat);
    if (!running()) return;
    measure(beat, now);
    owed_ = std::min(owed_ + speed_ * static_cast<double>(passed), speed_ * most_beats_owed);
}

void Clock::measure(Beat beat, sim::Tick now) {
    samples_.push_back({beat, static_cast<double>(now) + std::fmod(owed_, 1)});
    if (samples_.size() < 2) return;
    while (samples_[1].beat <= beat - beats_measured) samples_.pop_front();
    const double progress = std::max(0.0, samples_.back().progress - samples_.front().progress);
    achieved_speed_ = progress / static_cast<double>(beat - samples_.front().beat);
    if (std::exchange(change_untold_, false)) ++changes_;
}

void Clock::count_substep(sim::Tick now) {
    owed_ -= 1;
    pause_if_due(now);
}

net::ClockReading Clock::read(sim::Tick now) const {
    return {.tick = now,
            .day = sim::in_days(now),
            .speed = speed_,
            .achieved_speed = achieved_speed_,
            .paused = paused_,
            .held = held_,
            .by = by_,
            .changes = changes_};
}

}  // namespace spindrift::host
