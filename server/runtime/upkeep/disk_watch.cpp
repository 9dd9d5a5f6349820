#include "server/runtime/upkeep/disk_watch.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "server/net/log.hpp"
#include "server/store/files.hpp"

namespace spindrift::host {
namespace {

// The file grows in steps, as its log is folded in, so a shorter time says little.
constexpr double least_growth_seconds = 60;
constexpr double most_growth_seconds = 1800;
constexpr double hours_of_warning = 48;
constexpr double seconds_between_warnings = 600;

}  // namespace

DiskWatch::DiskWatch(const store::Store& store, const std::string& world_path,
                     const store::HistoryLimits& limits, std::int64_t warning_mib, net::Metrics& metrics)
    : store_(store), folder_(store::folder_of(world_path)), limits_(limits), warning_mib_(warning_mib) {
    metrics.sample_gauge("spindrift_disk_free_bytes", "The room left on the world file's disk",
                         [this] { return static_cast<double>(reading().free_bytes); });
    metrics.sample_gauge("spindrift_disk_warning", "1 while the world is running out of room",
                         [this] { return reading().warning.empty() ? 0 : 1; });
    look();
    worker_.emplace(0, [this] { look(); });
}

DiskReading DiskWatch::reading() const {
    const std::lock_guard lock(mutex_);
    return reading_;
}

std::optional<double> DiskWatch::hours_left(const DiskReading& reading) const {
    const double seconds = net::seconds_since(samples_.front().at);
    const auto grown = static_cast<double>(samples_.back().file_bytes - samples_.front().file_bytes);
    const bool stops_short =
        limits_.most_mib && (*limits_.most_mib << 20) - reading.world_bytes < reading.free_bytes;
    if (seconds < least_growth_seconds || grown <= 0 || stops_short) return std::nullopt;
    return static_cast<double>(reading.free_bytes) / (grown / seconds) / (60 * 60);
}

void DiskWatch::look() {
    std::error_code error;
    const std::uintmax_t free = std::filesystem::space(folder_, error).available;
    if (error) return;
    const store::StoreStatus status = store_.status();
    samples_.push_back({net::Steady::now(), status.file_bytes});
    while (net::seconds_since(samples_.front().at) > most_growth_seconds && samples_.size() > 1)
        samples_.pop_front();

    DiskReading reading{status.file_bytes + status.wal_bytes, static_cast<std::int64_t>(free)};
    reading.hours_left = hours_left(reading);
    const std::int64_t free_mib = reading.free_bytes >> 20;
    if (reading.hours_left && *reading.hours_left < hours_of_warning) {
        reading.warning = fmt::format(
            "at this pace the world fills its disk in {:.1f} hours: {} MiB are free. See --max-world-mib",
            *reading.hours_left, free_mib);
    } else if (free_mib < warning_mib_) {
        reading.warning =
            fmt::format("the world's disk has {} MiB free, and the world holds once it is full", free_mib);
    } else if (status.over_limit) {
        reading.warning = fmt::format(
            "--max-world-mib is too small for this world: it takes {} MiB with all pruned that can be, and "
            "needs room for its log and next checkpoints too",
            reading.world_bytes >> 20);
    }
    if (!reading.warning.empty() &&
        (!warned_at_ || net::seconds_since(*warned_at_) > seconds_between_warnings)) {
        warned_at_ = net::Steady::now();
        net::log_warning(reading.warning);
    }
    const std::lock_guard lock(mutex_);
    reading_ = std::move(reading);
}

}  // namespace spindrift::host
