#pragma once

#include <string>
#include <vector>

#include "server/cli/flag.hpp"

namespace spindrift::cli {

struct Usage {
    std::string name;
    std::string summary;
    std::vector<Flag> flags;  // bound to members of the command
    std::vector<std::string> examples;
};

class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual Usage usage() = 0;
    // Results go to stdout and logs to stderr. Throw protocol::BadInput to exit 2, anything else to exit 1.
    virtual void run() = 0;
};

}  // namespace spindrift::cli
