#include "server/sweeps/sweep.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::sweeps {

void Grid::add_axis(Settings values) {
    const std::string& key = values.at(0).key;
    for (const Settings& axis : axes_) {
        if (protocol::folded(axis.front().key) != protocol::folded(key)) continue;
        throw protocol::BadInput(protocol::in_quotes(key) +
                                 " is given twice; give all its values at once, with commas between");
    }
    size_ *= values.size();
    if (size_ > most_settings) {
        throw protocol::BadInput(fmt::format("with {} the grid has {} settings, and the limit is {}",
                                             protocol::in_quotes(key), size_, most_settings));
    }
    axes_.push_back(std::move(values));
}

Settings Grid::at(std::size_t index) const {
    Settings settings(axes_.size());
    for (std::size_t axis = axes_.size(); axis-- > 0; index /= axes_[axis].size())
        settings[axis] = axes_[axis][index % axes_[axis].size()];
    return settings;
}

Settings Grid::varying_at(std::size_t index) const {
    const Settings all = at(index);
    Settings varying;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        if (axes_[axis].size() > 1) varying.push_back(all[axis]);
    }
    return varying;
}

void Sweep::check_size() const {
    const std::size_t count = grid.size() * plan.seeds;
    if (count == 0 || count > most_runs) {
        throw protocol::BadInput(
            fmt::format("{} settings by {} seeds are {} runs, and a sweep has from 1 to {}", grid.size(),
                        plan.seeds, count, most_runs));
    }
    if (plan.first_seed > UINT64_MAX - (plan.seeds - 1)) {
        throw protocol::BadInput(
            fmt::format("{} seeds from {} would pass the last, {}", plan.seeds, plan.first_seed, UINT64_MAX));
    }
    if (shard.index < 1 || shard.index > shard.count || shard.count > most_runs) {
        throw protocol::BadInput(
            fmt::format("there is no shard {}/{}: they count from 1, and there are at most {}", shard.index,
                        shard.count, most_runs));
    }
}

sim::Rules Sweep::rules_at(std::size_t setting) const {
    return protocol::amended(rules, files_of(grid.at(setting)));
}

std::size_t Sweep::first_run() const {
    return grid.size() * plan.seeds * (shard.index - 1) / shard.count;
}

std::size_t Sweep::end_run() const {
    return grid.size() * plan.seeds * shard.index / shard.count;
}

std::vector<protocol::Document> files_of(const Settings& settings) {
    std::vector<protocol::Document> files;
    for (const protocol::Setting& setting : settings) files.push_back(setting.file());
    return files;
}

}  // namespace spindrift::sweeps
