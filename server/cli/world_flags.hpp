#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/files/origin.hpp"
#include "server/cli/flag.hpp"

namespace spindrift::cli {

// --world, --islands, --seed, --rules, --set and --scenario, for every command that makes a world.
// What `path` holds is the default for --world.
std::vector<Flag> world_flags(std::string& path, protocol::Origin& origin);

// --rules and --set both add to a list of rules files, in the order in which a command lists its flags.
Flag rules_flag(std::string help, std::vector<protocol::Document>& rule_files);
Flag set_flag(std::vector<protocol::Document>& rule_files);
Flag document_flag(std::string name, std::string help, std::optional<protocol::Document>& target);
// --day, for a moment of a stored world.
Flag day_flag(std::optional<std::int64_t>& tick);

// Reads a file such as a rules or scenario file, which may be a pipe. Throws BadInput.
protocol::Document read_document(const std::string& path, std::size_t largest_mib = 16);

}  // namespace spindrift::cli
