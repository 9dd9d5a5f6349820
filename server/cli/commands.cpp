#include "server/cli/commands.hpp"

namespace spindrift::cli {

// Each is defined in the file named for its command.
std::unique_ptr<Command> rules_command();

// In the order that --help lists them.
std::vector<std::unique_ptr<Command>> all_commands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(rules_command());
    return commands;
}

}  // namespace spindrift::cli
