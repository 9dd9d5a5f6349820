#include "server/sweeps/workers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "server/runs/runner.hpp"

namespace spindrift::sweeps {
namespace {

using Task = std::function<void(std::size_t index, const std::atomic<bool>& stopping)>;

// Tasks are begun in order, so the failure that is thrown is the same for any number of jobs.
void share_out(std::size_t count, std::size_t jobs, const Task& task,
               const std::function<void()>& meanwhile) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> stopping = false;
    std::vector<std::exception_ptr> failures(count);
    const auto work = [&] {
        while (!stopping) {
            const std::size_t index = next++;
            if (index >= count) return;
            try {
                task(index, stopping);
            } catch (...) {
                failures[index] = std::current_exception();
                stopping = true;
            }
        }
    };
    std::vector<std::future<void>> workers;  // each waits for its thread when it is destroyed
    try {
        while (workers.size() < std::min(jobs, count))
            workers.push_back(std::async(std::launch::async, work));
        for (const std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) meanwhile();
        }
    } catch (...) {
        stopping = true;
        throw;
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace

Workers::Workers(const Sweep& sweep, const sim::World* start, std::size_t jobs)
    : sweep_(sweep), start_(start), jobs_(jobs), rules_{"rules", protocol::stored_rules(sweep.rules)} {}

sim::World Workers::world_for(std::size_t run) const {
    const Settings settings = sweep_.grid.at(sweep_.setting_of(run));
    const std::uint64_t seed = sweep_.seed_of(run);
    try {
        if (start_ == nullptr)
            return protocol::build_world(
                {seed, sweep_.plan.islands, rules_, sweep_.scenario, files_of(settings)});
        sim::World world = *start_;
        world.rules = sweep_.rules;
        protocol::divert(world, {files_of(settings), sweep_.scenario, seed});
        return world;
    } catch (const protocol::BadInput& error) {
        throw protocol::BadInput(fmt::format("with seed {}{}{}: {}", seed, settings.empty() ? "" : " and ",
                                             settings_text(settings), error.what()));
    }
}

void Workers::rehearse(const Progress& progress) const {
    const std::size_t first = sweep_.first_run();
    const std::size_t count = sweep_.end_run() - first;
    std::atomic<std::size_t> made = 0;
    const auto make = [&](std::size_t index, const std::atomic<bool>& /*stopping*/) {
        static_cast<void>(world_for(first + index));
        ++made;
    };
    share_out(count, jobs_, make, [&] { progress(static_cast<double>(made) / static_cast<double>(count)); });
}

std::vector<runs::Result> Workers::run(const Progress& progress) const {
    constexpr sim::Tick ticks_per_step = 100;
    const std::size_t first = sweep_.first_run();
    std::vector<runs::Result> results(sweep_.end_run() - first);
    std::atomic<sim::Tick> lived = 0;
    const auto live = [&](std::size_t index, const std::atomic<bool>& stopping) {
        sim::World world = world_for(first + index);
        const auto goes_on = [&](sim::Tick done) {
            if (done % ticks_per_step == 0) lived += ticks_per_step;
            return !stopping;
        };
        results[index] = runs::run_days(world, sweep_.plan.days, {.substep = goes_on});
        results[index].seed = sweep_.seed_of(first + index);
    };
    const double all_days = std::max(1.0, static_cast<double>(results.size() * sweep_.plan.days));
    share_out(results.size(), jobs_, live, [&] { progress(sim::in_days(lived) / all_days); });
    return results;
}

}  // namespace spindrift::sweeps
