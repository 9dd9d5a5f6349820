// Work that other threads leave for the tick thread.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>

#include "server/net/token_bucket.hpp"

namespace spindrift::host {

// In order of urgency.
enum class Priority : std::uint8_t {
    commit,  // from the store, whose own queue bounds it
    order,   // changes something, and comes from someone with the right to
    look,    // only reads, and gets a share of each beat
};

class Mailbox {
public:
    struct Letter {
        Priority priority{};
        std::function<void()> task;
    };

    // False if the lane is full or closed.
    bool offer(Priority priority, std::function<void()> task);
    // Commits are still taken afterwards.
    void close();
    [[nodiscard]] bool closed() const { return closed_; }

    // The most urgent letter in lanes up to `last`, or one with no task.
    Letter take(Priority last);
    void wait(Priority last, net::Steady::time_point until);

private:
    std::deque<std::function<void()>>* first_with_mail(Priority last);

    std::mutex mutex_;
    std::condition_variable offered_;
    std::array<std::deque<std::function<void()>>, 3> queues_;
    std::atomic<std::size_t> letters_ = 0;
    std::atomic<bool> closed_ = false;
};

}  // namespace spindrift::host
