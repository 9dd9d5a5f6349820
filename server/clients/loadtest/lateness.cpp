#include "server/clients/loadtest/lateness.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "protocol/stream/frame.hpp"

namespace spindrift::loadtest {
namespace {

constexpr double frame_ms = 1000.0 / protocol::frames_per_second;
constexpr double buckets_per_ms = 10;
constexpr double latest_ms = 60'000;

std::size_t bucket_of(double late_ms) {
    return static_cast<std::size_t>(std::min(late_ms, latest_ms) * buckets_per_ms);
}

}  // namespace

double Lateness::of(std::uint64_t frame_number) {
    const std::chrono::duration<double, std::milli> now = std::chrono::steady_clock::now().time_since_epoch();
    const double first_due_at_latest = now.count() - static_cast<double>(frame_number) * frame_ms;
    first_due_ms_ = std::min(first_due_ms_, first_due_at_latest);
    return first_due_at_latest - first_due_ms_;
}

void Lateness::record(double late_ms) {
    const std::size_t bucket = bucket_of(late_ms);
    if (bucket >= by_tenth_of_ms_.size()) by_tenth_of_ms_.resize(bucket + 1);
    ++by_tenth_of_ms_[bucket];
    ++count_;
}

double Lateness::quantile(double share) const {
    std::size_t buckets = 0;
    for (std::uint64_t seen = 0; static_cast<double>(seen) < share * static_cast<double>(count_); ++buckets) {
        seen += by_tenth_of_ms_[buckets];
    }
    return static_cast<double>(buckets) / buckets_per_ms;
}

std::uint64_t Lateness::count_within(double late_ms) const {
    const auto buckets = static_cast<std::ptrdiff_t>(std::min(bucket_of(late_ms), by_tenth_of_ms_.size()));
    return std::accumulate(by_tenth_of_ms_.begin(), by_tenth_of_ms_.begin() + buckets, std::uint64_t{0});
}

}  // namespace spindrift::loadtest
