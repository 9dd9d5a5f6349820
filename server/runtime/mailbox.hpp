// Work that other threads leave for the tick thread. Each sender has a line of her own, and the next letter
// is that of whoever has had least of the thread, so costly requests delay only those who send them.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/net/token_bucket.hpp"

namespace spindrift::host {

class Mailbox {
public:
    using Task = std::function<void()>;

    enum class Errand : std::uint8_t { order, read };

    // False if it is closed, or has no room for this sender.
    bool offer(const std::string& sender, Task task, Errand errand = Errand::order);
    // From the store, whose own queue bounds them. They go first, and are taken after closing too.
    void offer_commit(Task task);
    // `first` goes ahead of the letters that were held. False, and it is dropped, if this is closed.
    bool release(const std::string& sender, Task first);
    void close();
    [[nodiscard]] bool closed() const { return closed_; }

    // These are for the tick thread.

    void run_commits();
    // What the next letter is expected to cost, going by its sender's last few. Nothing if there is none.
    std::optional<double> next_cost();
    // Runs the next letter, and charges its sender for the time by `clock`. False if there is none.
    bool run_letter(const std::function<double()>& clock);
    // For a letter that is being run: its sender's others wait until she is released, or this is closed.
    void hold(const std::string& sender);
    void wait(net::Steady::time_point until);

private:
    struct Letter {
        Task task;
        Errand errand = Errand::order;
    };

    struct Line {
        std::list<Letter> letters;
        double served = 0;  // seconds, on the scale of `served_`
        double usual_cost = 0;
        bool held = false;
        bool busy = false;  // it is in `turns_`, or one of its letters is being run
    };

    void line_up(Line& line);
    void let_reads_through();
    void forget_the_quiet();

    std::mutex mutex_;
    std::condition_variable offered_;
    std::deque<Task> commits_;
    std::unordered_map<std::string, Line> lines_;
    std::multimap<double, Line*> turns_;  // by what each will have had once its next letter is run
    double served_ = 0;  // what the sender of the latest letter had had. Nobody saves up by keeping quiet
    std::size_t letters_ = 0;
    std::size_t forget_at_size_ = 0;
    std::atomic<bool> has_commits_ = false;
    std::atomic<bool> has_turns_ = false;
    std::atomic<bool> closed_ = false;
};

}  // namespace spindrift::host
