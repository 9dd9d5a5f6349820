#include "server/cli/commands.hpp"

namespace spindrift::cli {

// Each is defined in the file named for its command.
std::unique_ptr<Command> serve_command();
std::unique_ptr<Command> run_command();
std::unique_ptr<Command> sweep_command();
std::unique_ptr<Command> rules_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> backup_command();
std::unique_ptr<Command> restore_command();
std::unique_ptr<Command> export_command();
std::unique_ptr<Command> gazette_command();
std::unique_ptr<Command> prune_command();
std::unique_ptr<Command> relay_command();
std::unique_ptr<Command> loadtest_command();
std::unique_ptr<Command> visit_command();
std::unique_ptr<Command> sail_command();
std::unique_ptr<Command> branch_command();
std::unique_ptr<Command> drill_command();

// In the order that --help lists them.
std::vector<std::unique_ptr<Command>> all_commands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(serve_command());
    commands.push_back(run_command());
    commands.push_back(sweep_command());
    commands.push_back(rules_command());
    commands.push_back(verify_command());
    commands.push_back(backup_command());
    commands.push_back(restore_command());
    commands.push_back(export_command());
    commands.push_back(gazette_command());
    commands.push_back(prune_command());
    commands.push_back(relay_command());
    commands.push_back(loadtest_command());
    commands.push_back(visit_command());
    commands.push_back(sail_command());
    commands.push_back(branch_command());
    commands.push_back(drill_command());
    return commands;
}

}  // namespace spindrift::cli
