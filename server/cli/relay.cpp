#include <iostream>

#include "protocol/records/bad_input.hpp"
#include "server/cli/command.hpp"
#include "server/cli/server_flags.hpp"
#include "server/net/server.hpp"
#include "server/relay/uplink.hpp"

namespace spindrift::cli {
namespace {

class Relay final : public Command {
public:
    Usage usage() override {
        std::vector<Flag> flags;
        server_.add_to(flags);
        return {"relay",
                "Serve more viewers of a world that `serve --nats` publishes",
                std::move(flags),
                {"spindrift relay --nats nats://127.0.0.1:4222 --port 8421"}};
    }

    void run() override {
        if (server_.bus.url.empty()) {
            throw protocol::BadInput("--nats: must be given, as a URL such as nats://127.0.0.1:4222");
        }
        server_.start_log();
        net::Server server(server_.net);
        relay::Uplink uplink(server_.bus, server.metrics());
        std::cout << server.url() << '\n' << std::flush;
        server.run(uplink, [&] { uplink.stop(); });
    }

private:
    ServerFlags server_;
};

}  // namespace

std::unique_ptr<Command> relay_command() {
    return std::make_unique<Relay>();
}

}  // namespace spindrift::cli
