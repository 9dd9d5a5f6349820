// Checked copies of the live world, made on a schedule by a thread that gives way to the tick.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

#include "server/net/metrics.hpp"
#include "server/net/worker.hpp"

namespace spindrift::host {

struct BackupPlan {
    std::string folder;  // with none, there are no backups
    double every_seconds = 6 * 60 * 60;
    std::uint32_t keep = 8;
};

// Makes it if need be. Throws BadInput unless it can then be written.
void require_backup_folder(const BackupPlan& plan);

struct BackupFile {
    std::string name;
    std::int64_t bytes = 0;
    std::chrono::system_clock::time_point made;
};

// For any thread.
class Backups {
public:
    Backups(BackupPlan plan, const std::string& world_path, const std::string& world_id,
            net::Metrics& metrics);
    ~Backups() { stop(); }

    // Gives up a copy that is under way.
    void stop();
    // Makes one now, and tells `done` why not, or nothing. False if too many have been asked for.
    bool make_soon(std::function<void(const std::string& failure)> done);

    [[nodiscard]] const BackupPlan& plan() const { return plan_; }
    // This world's, newest first.
    [[nodiscard]] std::vector<BackupFile> files() const;
    // Of the last attempt.
    [[nodiscard]] std::string failure() const;

private:
    using Clock = std::chrono::system_clock;

    [[nodiscard]] std::vector<BackupFile> look_in_folder() const;
    void copy_world();
    void attempt();

    BackupPlan plan_;
    std::string world_path_;
    std::string prefix_;
    prometheus::Counter& failures_;
    prometheus::Gauge& newest_;
    mutable std::mutex mutex_;
    std::vector<BackupFile> files_;
    std::string failure_;
    Clock::time_point due_;  // the worker's own
    std::atomic<bool> stopping_ = false;
    net::Worker worker_;
};

}  // namespace spindrift::host
