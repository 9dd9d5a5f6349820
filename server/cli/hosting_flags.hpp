// The flags of `serve` that a public world needs.
#pragma once

#include "server/api/host/host.hpp"
#include "server/cli/flag.hpp"

namespace spindrift::cli {

// --admin-token and --admin-token-file.
void add_token_flags(std::vector<Flag>& flags, std::string& token);
// Backups, pruning, webhooks and the like.
void add_season_flags(std::vector<Flag>& flags, host::HostOptions& options);

}  // namespace spindrift::cli
