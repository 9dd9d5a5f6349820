// A grid of settings by seeds. Runs are numbered seed by seed, and within a seed in the grid's order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/files/settings.hpp"
#include "server/runs/result.hpp"

namespace spindrift::sweeps {

inline constexpr std::size_t most_settings = 1000;
inline constexpr std::size_t most_runs = 20'000;

using Settings = std::vector<protocol::Setting>;

// The point in a stored world at which every run begins.
struct Moment {
    std::string world;  // its id
    std::uint64_t seed = 0;
    sim::Tick tick = 0;
    std::string digest;
    SPINDRIFT_FIELDS(world, seed, tick, digest)
};

struct Plan {
    std::string version;
    std::uint32_t revision = 0;  // of the simulation
    std::uint32_t islands = 0;
    std::uint32_t days = 0;
    std::uint64_t first_seed = 0;  // of the seas, or with `from` of the dice
    std::uint32_t seeds = 0;
    std::optional<Moment> from;
    SPINDRIFT_FIELDS(version, revision, islands, days, first_seed, seeds, from)
};

struct Shard {
    std::uint32_t index = 1;
    std::uint32_t count = 1;
    SPINDRIFT_FIELDS(index, count)
};

class Grid {
public:
    // Takes the values of one rule. Throws BadInput if the grid has that rule, or would be too large.
    void add_axis(Settings values);

    [[nodiscard]] const std::vector<Settings>& axes() const { return axes_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    // One value from each axis. The last axis varies fastest.
    [[nodiscard]] Settings at(std::size_t index) const;
    // The same, less the axes that have only one value.
    [[nodiscard]] Settings varying_at(std::size_t index) const;

private:
    std::vector<Settings> axes_;
    std::size_t size_ = 1;
};

struct Sweep {
    Plan plan;
    Grid grid;
    sim::Rules rules;  // before the grid's settings
    std::optional<protocol::Document> scenario;
    Shard shard;
    std::vector<runs::Result> results;  // of the shard's runs, in order

    // Throws BadInput unless there are runs, but not too many, and the shard is one of its count.
    void check_size() const;
    // Throws BadInput.
    [[nodiscard]] sim::Rules rules_at(std::size_t setting) const;

    [[nodiscard]] std::size_t first_run() const;
    [[nodiscard]] std::size_t end_run() const;
    [[nodiscard]] std::size_t setting_of(std::size_t run) const { return run % grid.size(); }
    [[nodiscard]] std::uint64_t seed_of(std::size_t run) const {
        return plan.first_seed + (run / grid.size());
    }
};

std::vector<protocol::Document> files_of(const Settings& settings);

}  // namespace spindrift::sweeps
