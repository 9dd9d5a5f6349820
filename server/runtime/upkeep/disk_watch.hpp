// Says, well ahead, that the world is running out of room.
#pragma once

#include <deque>
#include <mutex>
#include <string>

#include "server/net/metrics.hpp"
#include "server/net/token_bucket.hpp"
#include "server/net/worker.hpp"
#include "server/store/store.hpp"

namespace spindrift::host {

struct DiskReading {
    std::int64_t world_bytes = 0;
    std::int64_t free_bytes = 0;
    std::optional<double> hours_left;  // at the pace at which the world has lately grown
    std::string warning;
};

// For any thread.
class DiskWatch {
public:
    DiskWatch(const store::Store& store, const std::string& world_path, const store::HistoryLimits& limits,
              std::int64_t warning_mib, net::Metrics& metrics);

    [[nodiscard]] DiskReading reading() const;

private:
    struct Sample {
        net::Steady::time_point at;
        std::int64_t file_bytes;
    };

    [[nodiscard]] std::optional<double> hours_left(const DiskReading& reading) const;
    void look();

    const store::Store& store_;
    std::string folder_;
    store::HistoryLimits limits_;
    std::int64_t warning_mib_;
    std::deque<Sample> samples_;
    std::optional<net::Steady::time_point> warned_at_;
    mutable std::mutex mutex_;
    DiskReading reading_;
    std::optional<net::Worker> worker_;
};

}  // namespace spindrift::host
