#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "protocol/records/bad_input.hpp"
#include "server/cli/commands.hpp"

namespace spindrift::cli {
namespace {

using protocol::BadInput;

constexpr int exit_bad_input = 2;

bool is_option(const Flag& flag) {
    return flag.name.starts_with("--");
}

std::string variable_for(const Flag& flag) {
    std::string variable = "SPINDRIFT_";
    for (const char letter : flag.name.substr(2)) {
        variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    }
    return variable;
}

void declare(CLI::App& app, const Flag& flag) {
    if (!is_option(flag)) {
        app.add_option(flag.name, flag.help)->required()->type_name("");
    } else if (flag.value_name.empty()) {
        app.add_flag(flag.name, flag.help);
    } else {
        const std::string note = flag.shown_default.empty() ? "" : " (default " + flag.shown_default + ")";
        app.add_option(flag.name)
            ->description(flag.help + note)
            ->type_name(flag.value_name)
            ->allow_extra_args(flag.takes_several)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
}

void declare(CLI::App& app, const Usage& usage) {
    CLI::App& command = *app.add_subcommand(usage.name, usage.summary);
    for (const Flag& flag : usage.flags) declare(command, flag);
    std::string footer = "Examples:\n";
    for (const std::string& example : usage.examples) footer += "  " + example + "\n";
    command.footer(footer + "\nAn option can also come from a variable: --some-name is SPINDRIFT_SOME_NAME.");
}

// A script or a file of variables may have been saved with CR LF, or with spaces that nobody can see. They
// are dropped, unless they are truly part of the name of a file.
std::string without_ends(const std::string& value, const char* unseen) {
    std::string plain = value.substr(0, value.find_last_not_of(unseen) + 1);
    plain.erase(0, plain.find_first_not_of(unseen));
    if (plain == value || access(value.c_str(), F_OK) != 0) return plain;
    if (access(plain.c_str(), F_OK) != 0) return value;
    throw BadInput("has a space or a line end at one end, and there are files named both " +
                   protocol::in_quotes(value) + " and " + protocol::in_quotes(plain) +
                   "; rename one of them");
}

// The command line wins over the environment, and a later option over an earlier one.
void take(const CLI::App& command, const Flag& flag) {
    std::vector<std::string> values = command.get_option(flag.name)->results();
    std::string source = flag.name;
    const bool is_variable = values.empty() && is_option(flag);
    if (is_variable) {
        source = variable_for(flag);
        const char* const value = std::getenv(source.c_str());
        if (value != nullptr) values.emplace_back(value);
    }
    if (!flag.repeats && !values.empty()) values = {values.back()};
    try {
        for (const std::string& given : values) {
            const std::string value = without_ends(given, is_variable ? " \t\r\n" : "\r\n");
            if (!is_variable || !value.empty()) flag.take(value);
        }
    } catch (const BadInput& error) {
        throw BadInput(source + ": " + error.what());
    }
}

std::string advice(const CLI::App& app, const std::vector<Usage>& usages) {
    std::string commands;
    for (const Usage& usage : usages) {
        commands += " " + usage.name;
        if (!app.got_subcommand(usage.name)) continue;
        std::string flags;
        for (const Flag& flag : usage.flags) flags += " " + flag.name;
        return usage.name + " takes:" + flags + "\nSee `spindrift " + usage.name + " --help`.";
    }
    return "The commands are:" + commands + "\nSee `spindrift --help`.";
}

void run_command_line(int argc, char** argv) {
    CLI::App app{"Spindrift: an age-of-sail world server", "spindrift"};
    app.set_version_flag("--version", "spindrift " SPINDRIFT_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Examples:\n  spindrift serve\n  spindrift run --days 30\n  spindrift serve --help");

    const auto commands = all_commands();
    std::vector<Usage> usages;
    for (const auto& command : commands) declare(app, usages.emplace_back(command->usage()));

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return;
    } catch (const CLI::ParseError& error) {
        throw BadInput(error.what() + ("\n" + advice(app, usages)));
    }
    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (!app.got_subcommand(usages[index].name)) continue;
        for (const Flag& flag : usages[index].flags) take(*app.get_subcommand(usages[index].name), flag);
        commands[index]->run();
        return;
    }
    throw BadInput("no command given\n" + advice(app, usages));
}

// Or the next file opened would become the stream, and have the log written into it. Writing to a stdout that
// was closed still fails, so that no command seems to have printed its result.
void occupy_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) != -1) continue;
        if (open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY) != stream)
            throw std::runtime_error("a standard stream is closed, and /dev/null cannot take its place");
    }
}

// A message may repeat a file name or an argument, which must not drive the terminal.
int fail(const std::exception& error, int exit_code) {
    std::string message = error.what();
    for (char& letter : message) {
        if (letter != '\n' && std::iscntrl(static_cast<unsigned char>(letter)) != 0) letter = '?';
    }
    std::cerr << "spindrift: " << message << '\n';
    return exit_code;
}

}  // namespace
}  // namespace spindrift::cli

int main(int argc, char** argv) {
    // A file size limit then fails the write, as a full disk does, instead of killing the world.
    std::signal(SIGXFSZ, SIG_IGN);
    // Left to itself glibc raises this after the first checkpoint, and each thread then keeps its largest
    // blocks.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    try {
        spindrift::cli::occupy_closed_streams();
        spindrift::cli::run_command_line(argc, argv);
        if (!std::cout.flush() || std::ferror(stdout) != 0)
            throw std::runtime_error("cannot write to stdout");
        return EXIT_SUCCESS;
    } catch (const spindrift::protocol::BadInput& error) {
        return spindrift::cli::fail(error, spindrift::cli::exit_bad_input);
    } catch (const std::exception& error) {
        return spindrift::cli::fail(error, EXIT_FAILURE);
    }
}
