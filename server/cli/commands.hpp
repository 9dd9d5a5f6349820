#pragma once

#include <memory>
#include <vector>

#include "server/cli/command.hpp"

namespace spindrift::cli {

std::vector<std::unique_ptr<Command>> all_commands();

}  // namespace spindrift::cli
