#include "server/clients/sail/sail.hpp"

#include <memory>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"

namespace spindrift::cli {
namespace {

class Sail final : public Command {
public:
    Usage usage() override {
        return {
            "sail",
            "Command a ship from the terminal, or from a pipe",
            {text_flag("URL", "URL", "The server or relay, such as http://127.0.0.1:8420", boarding_.url),
             text_flag("--name", "NAME", "Sign on under this name, and be given a token", boarding_.name),
             text_flag("--invitation", "CODE", "Admits you while sign-on is closed", boarding_.invitation),
             text_flag("--token", "TOKEN", "Return to your ship; --name is then ignored", boarding_.token)},
            {"spindrift sail http://127.0.0.1:8420 --name \"Anne Ketch\"",
             "printf 'market\\nbuy 10 grain\\n' | spindrift sail http://127.0.0.1:8420 --token TOKEN"}};
    }

    void run() override {
        if (boarding_.name.empty() && boarding_.token.empty())
            throw protocol::BadInput("give --name to sign on, or --token to return");
        sail::sail(boarding_);
    }

private:
    sail::Boarding boarding_;
};

}  // namespace

std::unique_ptr<Command> sail_command() {
    return std::make_unique<Sail>();
}

}  // namespace spindrift::cli
