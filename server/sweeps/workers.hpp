#pragma once

#include <cstddef>
#include <functional>

#include "server/sweeps/sweep.hpp"

namespace spindrift::sweeps {

// It is told the share done, on the caller's thread, and may throw to stop the work.
using Progress = std::function<void(double)>;

class Workers {
public:
    // `start` is the world at the plan's moment, or null for new seas.
    Workers(const Sweep& sweep, const sim::World* start, std::size_t jobs);

    // Makes each run's world and drops it, so that one which cannot be made is found before any is lived.
    // Throws BadInput.
    void rehearse(const Progress& progress) const;
    [[nodiscard]] std::vector<runs::Result> run(const Progress& progress) const;

private:
    [[nodiscard]] sim::World world_for(std::size_t run) const;

    const Sweep& sweep_;
    const sim::World* start_;
    std::size_t jobs_;
    protocol::Document rules_;
};

}  // namespace spindrift::sweeps
