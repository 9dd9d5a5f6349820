#include "server/runs/substep_timer.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace spindrift::runs {
namespace {

constexpr double bucket_growth = 1.01;

std::int64_t thread_cpu_ns() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
}

}  // namespace

SubstepTimer::SubstepTimer() : reading_ns_(INT64_MAX) {
    // The least of many, so that too little is taken off rather than too much.
    for (int trial = 0; trial < 200; ++trial) {
        start();
        reading_ns_ = std::min(reading_ns_, thread_cpu_ns() - started_ns_);
    }
}

void SubstepTimer::start() {
    started_ns_ = thread_cpu_ns();
}

void SubstepTimer::stop() {
    const std::int64_t spent = std::max<std::int64_t>(1, thread_cpu_ns() - started_ns_ - reading_ns_);
    total_ns_ += spent;
    worst_ns_ = std::max(worst_ns_, spent);
    ++count_;
    const auto bucket =
        static_cast<std::size_t>(std::log(static_cast<double>(spent)) / std::log(bucket_growth));
    if (bucket >= histogram_.size()) histogram_.resize(bucket + 1);
    ++histogram_[bucket];
}

SubstepTimes SubstepTimer::times() const {
    if (count_ == 0) return {};
    std::size_t bucket = 0;
    for (std::int64_t within = 0; within * 100 < count_ * 99; ++bucket) within += histogram_[bucket];
    const auto worst = static_cast<double>(worst_ns_);
    const double p99 = std::min(worst, std::pow(bucket_growth, static_cast<double>(bucket)));
    const auto in_us = [](double nanoseconds) { return std::round(nanoseconds / 10) / 100; };
    return {in_us(static_cast<double>(total_ns_) / static_cast<double>(count_)), in_us(p99), in_us(worst)};
}

}  // namespace spindrift::runs
