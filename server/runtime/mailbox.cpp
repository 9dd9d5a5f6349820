#include "server/runtime/mailbox.hpp"

namespace spindrift::host {
namespace {

constexpr std::size_t lane_capacity = 1024;

}  // namespace

bool Mailbox::offer(Priority priority, std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    auto& queue = queues_[static_cast<std::size_t>(priority)];
    if (priority != Priority::commit && (closed_ || queue.size() >= lane_capacity)) return false;
    queue.push_back(std::move(task));
    ++letters_;
    offered_.notify_one();
    return true;
}

void Mailbox::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    offered_.notify_one();
}

std::deque<std::function<void()>>* Mailbox::first_with_mail(Priority last) {
    for (std::size_t priority = 0; priority <= static_cast<std::size_t>(last); ++priority) {
        if (!queues_[priority].empty()) return &queues_[priority];
    }
    return nullptr;
}

Mailbox::Letter Mailbox::take(Priority last) {
    if (letters_ == 0) return {};
    const std::lock_guard lock(mutex_);
    auto* const queue = first_with_mail(last);
    if (queue == nullptr) return {};
    Letter letter{static_cast<Priority>(queue - queues_.data()), std::move(queue->front())};
    queue->pop_front();
    --letters_;
    return letter;
}

void Mailbox::wait(Priority last, net::Steady::time_point until) {
    std::unique_lock lock(mutex_);
    offered_.wait_until(lock, until, [&] { return closed_ || first_with_mail(last) != nullptr; });
}

}  // namespace spindrift::host
