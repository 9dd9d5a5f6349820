#pragma once

#include <string>
#include <vector>

#include "protocol/files/origin.hpp"
#include "server/cli/flag.hpp"

namespace spindrift::cli {

// --world, --islands, --seed, --rules and --scenario, for every command that makes a world.
// What `path` holds is the default for --world.
std::vector<Flag> world_flags(std::string& path, protocol::Origin& origin);

// Reads a rules or scenario file, which may be a pipe. Throws BadInput.
protocol::Document read_document(const std::string& path);

}  // namespace spindrift::cli
