#include <cstdio>
#include <iostream>
#include <optional>

#include "server/api/host/host.hpp"
#include "server/api/routes.hpp"
#include "server/cli/command.hpp"
#include "server/cli/hosting_flags.hpp"
#include "server/cli/server_flags.hpp"
#include "server/cli/world_flags.hpp"
#include "server/net/random.hpp"
#include "server/net/server.hpp"
#include "server/relay/publisher.hpp"
#include "server/runtime/clock.hpp"
#include "server/store/log.hpp"

namespace spindrift::cli {
namespace {

constexpr std::uint64_t most_players = 100'000;
constexpr double longest_absence = 1e9;

class Serve final : public Command {
public:
    Usage usage() override {
        std::vector<Flag> flags = world_flags(host_.world_path, host_.origin);
        flags.push_back(number_flag("--speed", "How fast the sea runs; at 1 a day takes a minute",
                                    host_.speed, host::slowest_speed, host::fastest_speed));
        flags.push_back(switch_flag("--paused", "Start with the clock stopped", host_.paused));
        add_token_flags(flags, host_.admin_token);
        flags.push_back(whole_flag("--max-players",
                                   "The most who may sign on, at first 200; 0 admits nobody new",
                                   host_.most_players, 0, most_players));
        flags.push_back(number_flag("--away-seconds",
                                    "How long a player is gone before the mate takes the helm",
                                    host_.away_seconds, 1, longest_absence));
        host::SideLimits& side = host_.side_limits;
        flags.push_back(
            whole_flag("--side-worlds", "The most rewinds and drills at once", side.worlds, 0, 1000));
        flags.push_back(whole_flag("--side-worlds-per-client", "The most from one address",
                                   side.worlds_per_client, 1, 1000));
        flags.push_back(whole_flag("--side-memory-mib", "The memory that they may take in all",
                                   side.memory_mib, 1, 1 << 20));
        flags.push_back(number_flag("--side-idle-seconds", "One that is left alone this long is closed",
                                    side.idle_seconds, 1, 86400));
        flags.push_back(number_flag("--side-turn-seconds",
                                    "After this long, one gives way to an address that has fewer",
                                    side.turn_seconds, 0, 86400));
        add_season_flags(flags, host_);
        server_.add_to(flags);
        return {"serve",
                "Serve a world to browsers and programs, creating it or resuming it",
                std::move(flags),
                {"spindrift serve", "spindrift serve --world big.db --islands 1000 --seed 7 --speed 10",
                 "spindrift serve --host 0.0.0.0 --nats nats://127.0.0.1:4222",
                 "spindrift serve --admin-token-file token --backup-dir backups --max-world-mib 4096 "
                 "--keep-clock"}};
    }

    void run() override {
        server_.start_log();
        store::warn_of_retired_rules(host_.origin.rule_files());
        const bool makes_token = host_.admin_token.empty();
        if (makes_token) host_.admin_token = net::random_token();

        // Whatever can be refused comes before the world file is touched.
        net::Server server(server_.net);
        host::require_backup_folder(host_.backups);
        host_.embedding_origins = server_.net.embedding_origins;
        std::optional<relay::Publisher> publisher;
        if (!server_.bus.url.empty()) publisher.emplace(server_.bus, server.metrics());
        host::Host host(host_, host::all_routes(), server.metrics());
        if (publisher) publisher->start(host);

        std::cout << server.url() << '\n';
        if (makes_token)
            std::cout << "Admin link: " << server.url() << "#admin=" << host_.admin_token << '\n';
        // A daemon may have been given nowhere to print.
        std::cout.flush().clear();
        std::clearerr(stdout);
        server.run(host, [&] {
            if (publisher) publisher->stop();
            host.close();
        });
    }

private:
    host::HostOptions host_;
    ServerFlags server_;
};

}  // namespace

std::unique_ptr<Command> serve_command() {
    return std::make_unique<Serve>();
}

}  // namespace spindrift::cli
