#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace spindrift::net {

// A thread behind a bounded queue. What is still waiting when it stops is dropped.
class Worker {
public:
    // `chore` is run twice a second, between tasks.
    explicit Worker(std::size_t capacity, std::function<void()> chore = [] {});

    // Waits for the task in hand, and runs no more.
    void stop();

    // False if the queue is full.
    bool offer(std::function<void()> task);

private:
    void work(const std::stop_token& stop);

    std::size_t capacity_;
    std::function<void()> chore_;
    std::mutex mutex_;
    std::condition_variable_any offered_;
    std::deque<std::function<void()>> tasks_;
    std::jthread thread_;
};

}  // namespace spindrift::net
