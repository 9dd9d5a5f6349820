#include "server/runtime/mailbox.hpp"

namespace spindrift::host {
namespace {

constexpr std::size_t lane_capacity = 1024;

}  // namespace

bool Mailbox::offer(Lane lane, std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    auto& queue = lanes_[static_cast<std::size_t>(lane)];
    if (lane != Lane::commit && (closed_ || queue.size() >= lane_capacity)) return false;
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

std::deque<std::function<void()>>* Mailbox::first_with_mail(Lane last) {
    for (std::size_t lane = 0; lane <= static_cast<std::size_t>(last); ++lane) {
        if (!lanes_[lane].empty()) return &lanes_[lane];
    }
    return nullptr;
}

Mailbox::Letter Mailbox::take(Lane last) {
    if (letters_ == 0) return {};
    const std::lock_guard lock(mutex_);
    auto* const queue = first_with_mail(last);
    if (queue == nullptr) return {};
    Letter letter{static_cast<Lane>(queue - lanes_.data()), std::move(queue->front())};
    queue->pop_front();
    --letters_;
    return letter;
}

void Mailbox::wait(Lane last, net::Steady::time_point until) {
    std::unique_lock lock(mutex_);
    offered_.wait_until(lock, until, [&] { return closed_ || first_with_mail(last) != nullptr; });
}

}  // namespace spindrift::host
