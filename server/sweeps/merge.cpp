#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/describe.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "server/sweeps/json.hpp"

namespace spindrift::sweeps {
namespace {

using nlohmann::json;
using protocol::BadInput;

constexpr std::size_t most_listed = 10;

struct Mismatch {
    std::string path;
    std::string one;
    std::string other;
};

std::string shortened(const json& value) {
    constexpr std::size_t longest = 70;
    const std::string text = value.dump(-1, ' ', true);
    return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

std::optional<Mismatch> first_mismatch(const json& one, const json& other, const std::string& path) {
    if (one == other) return std::nullopt;
    if (one.is_object() && other.is_object()) {
        for (const json* side : {&one, &other}) {
            for (const auto& item : side->items()) {
                const std::string& key = item.key();
                const auto part = [&](const json& whole) {
                    return whole.contains(key) ? whole[key] : json();
                };
                if (auto found = first_mismatch(part(one), part(other), protocol::join_path(path, key)))
                    return found;
            }
        }
    }
    if (one.is_array() && other.is_array() && one.size() == other.size() && one.front().is_object()) {
        for (std::size_t index = 0; index < one.size(); ++index) {
            if (auto found = first_mismatch(one[index], other[index], fmt::format("{}[{}]", path, index)))
                return found;
        }
    }
    return Mismatch{path, shortened(one), shortened(other)};
}

// A record that takes no defaults: a figure that was left out must not be counted as zero.
template <class Record>
Record read_whole(const json& given, const std::string& path) {
    const auto record = protocol::from_json<Record>(given, path);
    if (const auto mismatch = first_mismatch(given, protocol::json_of(protocol::value_of(record)), path))
        throw BadInput(mismatch->path + " is missing, or is not as it was written");
    return record;
}

Grid read_grid(const json& axes) {
    if (!axes.is_array()) protocol::refuse("grid", "a list", axes);
    Grid grid;
    for (const json& axis : axes) {
        if (!axis.contains("key") || !axis["key"].is_string() || !axis.contains("values") ||
            !axis["values"].is_array() || axis["values"].empty())
            throw BadInput("grid: each entry needs a key and a list of values");
        Settings values;
        for (const json& value : axis["values"])
            values.push_back(protocol::parse_setting(axis["key"].get<std::string>() + "=" + value.dump()));
        grid.add_axis(std::move(values));
    }
    return grid;
}

void read_runs(Sweep& sweep, const json& given) {
    const std::size_t count = sweep.end_run() - sweep.first_run();
    if (!given.is_array() || given.size() != count)
        protocol::refuse("runs", fmt::format("a list of {}", count), given);
    for (std::size_t index = 0; index < count; ++index) {
        const std::string path = fmt::format("runs[{}]", index);
        const std::size_t run = sweep.first_run() + index;
        const Settings settings = sweep.grid.at(sweep.setting_of(run));
        json figures = given[index];
        if (!figures.is_object()) protocol::refuse(path, "an object", figures);
        const bool has_settings = figures["settings"] == json::parse(settings_json(settings));
        figures.erase("settings");
        figures.erase("changed_rules");
        sweep.results.push_back(read_whole<runs::Result>(figures, path));
        if (has_settings && sweep.results.back().seed == sweep.seed_of(run)) continue;
        throw BadInput(fmt::format("{} should be of seed {} with the settings {}", path, sweep.seed_of(run),
                                   settings_json(settings)));
    }
}

Sweep read_shard(const json& given, const Plan& ours) {
    for (const char* key : {"plan", "grid", "shard", "scenario", "rules", "runs"}) {
        if (!given.contains(key))
            throw BadInput(fmt::format("is not what `sweep --json` prints: it has no {}", key));
    }
    Sweep sweep;
    sweep.plan = read_whole<Plan>(given["plan"], "plan");
    if (sweep.plan.version != ours.version || sweep.plan.revision != ours.revision) {
        throw BadInput(fmt::format("was made by Spindrift {} (revision {}), but this is {} (revision {})",
                                   sweep.plan.version, sweep.plan.revision, ours.version, ours.revision));
    }
    sweep.grid = read_grid(given["grid"]);
    sweep.shard = read_whole<Shard>(given["shard"], "shard");
    sweep.check_size();
    sweep.rules = protocol::read_stored_rules(given["rules"].dump());
    if (!given["scenario"].is_null()) sweep.scenario = {"scenario", given["scenario"].dump()};
    read_runs(sweep, given["runs"]);
    return sweep;
}

class Merger {
public:
    void add(const std::string& name, json given, const Plan& ours) {
        Sweep sweep;
        try {
            sweep = read_shard(given, ours);
        } catch (const BadInput& error) {
            throw BadInput(name + ": " + error.what());
        }
        const json design = {{"plan", given["plan"]},
                             {"grid", given["grid"]},
                             {"rules", given["rules"]},
                             {"scenario", given["scenario"]}};
        if (parts_.empty()) {
            first_name_ = name;
            design_ = design;
            whole_ = sweep;
        }
        require_same_sweep(name, design, sweep.shard);
        const auto [part, is_new] = parts_.try_emplace(sweep.shard.index, name, std::move(sweep.results));
        if (is_new) return;
        throw BadInput(fmt::format("shard {}/{} is given twice, in {} and in {}", sweep.shard.index,
                                   sweep.shard.count, part->second.first, name));
    }

    Sweep whole() {
        std::vector<std::uint32_t> missing;
        for (std::uint32_t index = 1; index <= whole_.shard.count; ++index) {
            if (!parts_.contains(index)) missing.push_back(index);
        }
        if (!missing.empty()) {
            const std::size_t count = missing.size();
            missing.resize(std::min(count, most_listed));
            throw BadInput(fmt::format(
                "{} {}{} of {} {} missing", count == 1 ? "shard" : "shards", fmt::join(missing, ", "),
                count > most_listed ? fmt::format(" and {} more", count - most_listed) : "",
                whole_.shard.count, count == 1 ? "is" : "are"));
        }
        whole_.shard = {};
        whole_.results.clear();
        for (const auto& [index, part] : parts_)
            whole_.results.insert(whole_.results.end(), part.second.begin(), part.second.end());
        return std::move(whole_);
    }

private:
    void require_same_sweep(const std::string& name, const json& design, Shard shard) const {
        if (const auto mismatch = first_mismatch(design_, design, "")) {
            const bool is_moment = mismatch->path.starts_with("plan.from.");
            throw BadInput(fmt::format(
                "{0} and {1} are of different sweeps: {2} is {3} in the first and {4} in the second{5}",
                first_name_, name, mismatch->path, mismatch->one, mismatch->other,
                is_moment ? ". Give every shard the same world and --day" : ""));
        }
        if (shard.count != whole_.shard.count) {
            throw BadInput(fmt::format("{} is one of {} shards, but {} is one of {}", first_name_,
                                       whole_.shard.count, name, shard.count));
        }
    }

    std::string first_name_;
    json design_ = json::object();
    Sweep whole_;
    std::map<std::uint32_t, std::pair<std::string, std::vector<runs::Result>>>
        parts_;  // with each one's file
};

}  // namespace

Sweep merge_shards(const std::vector<protocol::Document>& files, const Plan& ours) {
    Merger merger;
    for (const protocol::Document& file : files) {
        std::vector<json> values = protocol::parse_documents(file.text, file.name);
        std::size_t count = 0;
        for (json& value : values) {
            // `jq -s` puts them in a list.
            json shards = value.is_array() ? std::move(value) : json::array({std::move(value)});
            for (json& shard : shards) merger.add(file.name, std::move(shard), ours);
            count += shards.size();
        }
        if (count == 0)
            throw BadInput(file.name + " is empty; the shard that was to write it may have failed");
    }
    return merger.whole();
}

}  // namespace spindrift::sweeps
