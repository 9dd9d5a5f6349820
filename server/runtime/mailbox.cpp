#include "server/runtime/mailbox.hpp"

#include <algorithm>
#include <utility>

#include "server/runtime/request_budget.hpp"

namespace spindrift::host {
namespace {

constexpr std::size_t longest_line = 1024;
// Once so many wait in all, there is room only in short lines.
constexpr std::size_t crowd_of_letters = 2048;
constexpr std::size_t short_line = 4;
constexpr std::size_t most_letters = 16'384;
constexpr double out_of_turn = -1;

}  // namespace

bool Mailbox::offer(const std::string& sender, Task task, Errand errand) {
    const std::lock_guard lock(mutex_);
    if (closed_ || letters_ >= most_letters) return false;
    if (lines_.size() >= forget_at_size_) forget_the_quiet();
    Line& line = lines_[sender];
    if (line.letters.size() >= (letters_ < crowd_of_letters ? longest_line : short_line)) return false;
    line.letters.push_back({std::move(task), errand});
    ++letters_;
    line_up(line);
    return true;
}

void Mailbox::offer_commit(Task task) {
    const std::lock_guard lock(mutex_);
    commits_.push_back(std::move(task));
    has_commits_ = true;
    offered_.notify_one();
}

void Mailbox::hold(const std::string& sender) {
    const std::lock_guard lock(mutex_);
    lines_[sender].held = !closed_;
}

bool Mailbox::release(const std::string& sender, Task first) {
    const std::lock_guard lock(mutex_);
    if (closed_) return false;
    Line& line = lines_[sender];
    line.held = false;
    line.letters.push_front({std::move(first)});
    ++letters_;
    line_up(line);
    return true;
}

void Mailbox::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    for (auto& [sender, line] : lines_) {
        line.held = false;
        line_up(line);
    }
    offered_.notify_one();
}

void Mailbox::line_up(Line& line) {
    if (line.busy || line.held || line.letters.empty()) return;
    line.busy = true;
    line.served = std::max(line.served, served_);
    turns_.emplace(line.served + line.usual_cost, &line);
    has_turns_ = true;
    offered_.notify_one();
}

// What an order costs is known only once it has run, so several long ones may all have been taken for cheap.
void Mailbox::let_reads_through() {
    for (auto next = turns_.upper_bound(out_of_turn); next != turns_.end();) {
        const auto turn = next++;
        Line* const line = turn->second;
        if (line->letters.front().errand != Errand::read || line->usual_cost >= RequestBudget::reserve_a_beat)
            continue;
        turns_.erase(turn);
        turns_.emplace(out_of_turn, line);
    }
}

void Mailbox::forget_the_quiet() {
    std::erase_if(lines_, [](const auto& entry) { return !entry.second.busy && !entry.second.held; });
    forget_at_size_ = 2 * lines_.size() + most_letters / 4;
}

void Mailbox::run_commits() {
    if (!has_commits_) return;
    std::unique_lock lock(mutex_);
    const std::deque<Task> commits = std::exchange(commits_, {});
    has_commits_ = false;
    lock.unlock();
    for (const Task& commit : commits) commit();
}

std::optional<double> Mailbox::next_cost() {
    if (!has_turns_) return std::nullopt;
    const std::lock_guard lock(mutex_);
    return turns_.begin()->second->usual_cost;
}

bool Mailbox::run_letter(const std::function<double()>& clock) {
    if (!has_turns_) return false;
    std::unique_lock lock(mutex_);
    const auto turn = turns_.extract(turns_.begin());
    Line& line = *turn.mapped();
    has_turns_ = !turns_.empty();
    if (turn.key() != out_of_turn) served_ = std::max(served_, line.served);
    const Task task = std::move(line.letters.front().task);
    line.letters.pop_front();
    --letters_;
    lock.unlock();

    const double began = clock();
    task();
    const double cost = clock() - began;

    lock.lock();
    line.served += cost;
    line.usual_cost = std::max(cost, line.usual_cost / 2);
    line.busy = false;
    if (cost > RequestBudget::seconds_a_beat) let_reads_through();
    line_up(line);
    return true;
}

void Mailbox::wait(net::Steady::time_point until) {
    std::unique_lock lock(mutex_);
    offered_.wait_until(lock, until, [&] { return closed_ || has_commits_ || has_turns_; });
}

}  // namespace spindrift::host
