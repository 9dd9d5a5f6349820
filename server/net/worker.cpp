#include "server/net/worker.hpp"

#include "server/net/token_bucket.hpp"

namespace spindrift::net {
namespace {

constexpr std::chrono::milliseconds between_chores{500};

}  // namespace

Worker::Worker(std::size_t capacity, std::function<void()> chore)
    : capacity_(capacity),
      chore_(std::move(chore)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Worker::stop() {
    thread_ = {};
}

bool Worker::offer(std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    if (tasks_.size() >= capacity_) return false;
    tasks_.push_back(std::move(task));
    offered_.notify_one();
    return true;
}

void Worker::work(const std::stop_token& stop) {
    auto chore_due = Steady::now() + between_chores;
    while (true) {
        std::unique_lock lock(mutex_);
        offered_.wait_until(lock, stop, chore_due, [this] { return !tasks_.empty(); });
        if (stop.stop_requested()) return;
        std::function<void()> task;
        if (tasks_.empty() || Steady::now() >= chore_due) {
            task = chore_;
            chore_due = Steady::now() + between_chores;
        } else {
            task = std::move(tasks_.front());
            tasks_.pop_front();
        }
        lock.unlock();
        task();
    }
}

}  // namespace spindrift::net
