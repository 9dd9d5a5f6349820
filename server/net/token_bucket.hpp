// Rate limits, as token buckets.
#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

namespace spindrift::net {

using Steady = std::chrono::steady_clock;

inline double seconds_since(Steady::time_point then) {
    return std::chrono::duration<double>(Steady::now() - then).count();
}

struct Rate {
    double per_second = 0;
    double burst = 0;
};

class TokenBucket {
public:
    [[nodiscard]] bool exhausted(Rate rate) const { return spent_now(rate) + 1 > rate.burst; }
    [[nodiscard]] bool rested(Rate rate) const { return spent_now(rate) == 0; }

    // False, and nothing is spent, if it is exhausted.
    bool spend(Rate rate, double cost = 1);

private:
    [[nodiscard]] double spent_now(Rate rate) const;

    double spent_ = 0;
    Steady::time_point as_of_;
};

// A bucket for each client. Those that have rested are forgotten.
class TokenBuckets {
public:
    explicit TokenBuckets(Rate rate) : rate_(rate) {}

    [[nodiscard]] bool exhausted(const std::string& client) const;
    bool spend(const std::string& client, double cost = 1);

private:
    Rate rate_;
    std::unordered_map<std::string, TokenBucket> by_client_;
    std::size_t forget_at_size_ = 0;
};

}  // namespace spindrift::net
