#include "server/net/token_bucket.hpp"

#include <algorithm>

namespace spindrift::net {

double TokenBucket::spent_now(Rate rate) const {
    return std::max(0.0, spent_ - seconds_since(as_of_) * rate.per_second);
}

bool TokenBucket::spend(Rate rate, double cost) {
    if (exhausted(rate)) return false;
    spent_ = spent_now(rate) + cost;
    as_of_ = Steady::now();
    return true;
}

bool TokenBuckets::exhausted(const std::string& client) const {
    const auto found = by_client_.find(client);
    return found != by_client_.end() && found->second.exhausted(rate_);
}

bool TokenBuckets::spend(const std::string& client, double cost) {
    if (by_client_.size() >= forget_at_size_) {
        std::erase_if(by_client_, [this](const auto& entry) { return entry.second.rested(rate_); });
        forget_at_size_ = 2 * by_client_.size() + 256;
    }
    return by_client_[client].spend(rate_, cost);
}

}  // namespace spindrift::net
