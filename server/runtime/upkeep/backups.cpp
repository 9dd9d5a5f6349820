#include "server/runtime/upkeep/backups.hpp"

#include <fmt/chrono.h>
#include <unistd.h>

#include <algorithm>

#include "protocol/records/bad_input.hpp"
#include "server/net/log.hpp"
#include "server/runtime/side/priority.hpp"
#include "server/store/files.hpp"
#include "server/store/upkeep.hpp"

namespace spindrift::host {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_waiting_backups = 3;
constexpr double longest_retry_seconds = 600;
constexpr std::string_view stamp_shape = "00000000T000000Z.db";

// Nothing else in the folder is ever deleted.
bool is_backup_name(std::string name, const std::string& prefix) {
    if (!name.starts_with(prefix)) return false;
    name.erase(0, prefix.size());
    std::ranges::replace_if(name, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    return name == stamp_shape;
}

std::chrono::system_clock::duration lasting(double seconds) {
    return std::chrono::duration_cast<std::chrono::system_clock::duration>(
        std::chrono::duration<double>(seconds));
}

}  // namespace

void require_backup_folder(const BackupPlan& plan) {
    if (plan.folder.empty()) return;
    std::error_code error;
    fs::create_directories(plan.folder, error);
    if (!error && access(plan.folder.c_str(), R_OK | W_OK | X_OK) != 0)
        error.assign(errno, std::generic_category());
    if (error)
        throw protocol::BadInput(
            fmt::format("--backup-dir: cannot write {}: {}", plan.folder, error.message()));
}

Backups::Backups(BackupPlan plan, const std::string& world_path, const std::string& world_id,
                 net::Metrics& metrics)
    : plan_(std::move(plan)),
      world_path_(world_path),
      prefix_(fmt::format("{}-{}-", fs::path(world_path).stem().string(), world_id)),
      failures_(
          metrics.counter("spindrift_backup_failures_total", "Scheduled backups that could not be made")),
      newest_(
          metrics.gauge("spindrift_backup_time_seconds", "When the newest backup was made, in Unix time")),
      files_(look_in_folder()),
      due_(files_.empty() ? Clock::now()
                          : std::min(files_.front().made, Clock::now()) + lasting(plan_.every_seconds)),
      worker_(most_waiting_backups, [this] {
          if (!plan_.folder.empty() && Clock::now() >= due_) attempt();
      }) {
    if (!files_.empty()) newest_.Set(static_cast<double>(Clock::to_time_t(files_.front().made)));
    worker_.offer(give_way_to_the_live_tick);
}

void Backups::stop() {
    stopping_ = true;
    worker_.stop();
}

bool Backups::make_soon(std::function<void(const std::string&)> done) {
    return worker_.offer([this, done = std::move(done)] {
        attempt();
        done(failure());
    });
}

std::vector<BackupFile> Backups::files() const {
    const std::lock_guard lock(mutex_);
    return files_;
}

std::string Backups::failure() const {
    const std::lock_guard lock(mutex_);
    return failure_;
}

std::vector<BackupFile> Backups::look_in_folder() const {
    std::vector<BackupFile> files;
    std::error_code error;
    for (fs::directory_iterator file(plan_.folder, error), end; file != end; file.increment(error)) {
        const std::string name = file->path().filename().string();
        if (!is_backup_name(name, prefix_)) continue;
        files.push_back({name, store::file_size(file->path()),
                         std::chrono::file_clock::to_sys(file->last_write_time(error))});
    }
    std::ranges::sort(files, std::greater(), &BackupFile::name);
    return files;
}

void Backups::copy_world() {
    // A copy that filled the disk would hold the world too.
    const auto needed = static_cast<std::uintmax_t>(store::file_size(world_path_));
    if (const std::uintmax_t free = fs::space(plan_.folder).available; free < needed + (needed / 10))
        throw std::runtime_error(fmt::format("{} has {} MiB free, and the world takes {}", plan_.folder,
                                             free >> 20U, needed >> 20U));
    const auto path_now = [this] {
        return fmt::format("{}/{}{:%Y%m%dT%H%M%S}Z.db", plan_.folder, prefix_,
                           fmt::gmtime(Clock::to_time_t(Clock::now())));
    };
    std::string path = path_now();
    for (; store::file_id(path) && !stopping_; path = path_now())
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    const bool is_new = !store::file_id(path);
    try {
        const std::int64_t tick = store::back_up(world_path_, path, [this] { return stopping_.load(); });
        net::log_info(fmt::format("backed up tick {} to {}", tick, path));
    } catch (const std::exception&) {
        // A damaged copy must not come to push out the sound ones.
        if (is_new) unlink(path.c_str());
        throw;
    }
    const std::vector<BackupFile> files = look_in_folder();
    for (std::size_t index = plan_.keep; index < files.size(); ++index) {
        if (const std::string old = plan_.folder + "/" + files[index].name; old != path) fs::remove(old);
    }
}

void Backups::attempt() {
    std::string failure;
    try {
        copy_world();
        newest_.SetToCurrentTime();
    } catch (const std::exception& error) {
        failure = stopping_ ? "the server is stopping" : error.what();
        failures_.Increment();
        if (!stopping_) net::log_error("no backup was kept: " + failure);
    }
    due_ = Clock::now() + lasting(failure.empty() ? plan_.every_seconds
                                                  : std::min(plan_.every_seconds, longest_retry_seconds));
    std::vector<BackupFile> files = look_in_folder();
    const std::lock_guard lock(mutex_);
    files_ = std::move(files);
    failure_ = std::move(failure);
}

}  // namespace spindrift::host
