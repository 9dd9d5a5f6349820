// A sweep as JSON, which is also the file of a shard.
#pragma once

#include <string>
#include <vector>

#include "server/sweeps/statistics.hpp"

namespace spindrift::sweeps {

// A shard has no findings, and so no groups.
std::string sweep_json(const Sweep& sweep, const std::vector<Finding>& findings);

// The whole sweep from its shards, in any order, and any number to a file. They must be of the release that
// `ours` names. Throws BadInput.
Sweep merge_shards(const std::vector<protocol::Document>& files, const Plan& ours);

}  // namespace spindrift::sweeps
