// Routes for rewinds, drills and branches.
#include "server/api/handlers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/drills/comparison.hpp"
#include "protocol/drills/setup.hpp"
#include "server/api/host.hpp"
#include "server/api/side_worlds.hpp"
#include "server/net/log.hpp"
#include "server/net/random.hpp"
#include "server/net/text.hpp"
#include "server/runtime/side/drill_script.hpp"
#include "server/runtime/side/rewind.hpp"
#include "server/store/moment.hpp"
#include "server/store/timeline.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/pipeline/founding.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;
using Shared = std::shared_ptr<Request>;

constexpr int news_on_rewinding = 200;
constexpr std::size_t longest_file_name = 100;

SidePlan plan_for(SidePlan::Kind kind, const Request& request) {
    return {.kind = kind,
            .speed = request.number("speed", slowest_speed, fastest_speed).value_or(1),
            .paused = request.flag("paused").value_or(false)};
}

SidePlan::Made make_rewind(const std::string& path, sim::Tick tick) {
    SidePlan::Made made;
    auto rewind = std::make_unique<Rewind>(path, tick, made.world);
    const store::CheckpointRecord& checkpoint = rewind->checkpoint();
    made.news = store::Reader(path)
                    .events({.before_seq = checkpoint.at.event_seq + 1, .limit = news_on_rewinding})
                    .items;
    std::reverse(made.news.begin(), made.news.end());
    made.answer = fmt::format(R"(,"from_tick":{},"tick":{},"exact":{})", checkpoint.at.tick, rewind->goal(),
                              !store::from_older_release(checkpoint));
    made.script = std::move(rewind);
    return made;
}

// The furthest wave goes to the live sea as any intent would, to be checked and journalled there.
DrillScript::OnWave wave_keeper(WorldRunner& live, const Identity& sender) {
    return [&live, sender](std::uint32_t wave) {
        if (!sender.player) return;
        live.mailbox().offer(Priority::order, [&live, sender, wave] {
            const sim::Player* player = find_player(live.world(), sender.player);
            if (player == nullptr || player->furthest_wave >= wave) return;
            try {
                live.submit(sim::RecordWave{sender.player, wave}, sender.actor, {}, [](sim::Tick) {});
            } catch (const Problem& problem) {
                net::log_warning(
                    fmt::format("wave {} of {} was not recorded: {}", wave, sender.actor, problem.message));
            }
        });
    };
}

// On the live tick thread, which pays for a copy of the rules and of a few ships.
SidePlan plan_drill(WorldRunner& live, const Request& request, const Identity& sender) {
    const sim::World& world = live.world();
    const auto setup =
        protocol::read_drill_setup(request.fields().value("setup", nlohmann::json::object()), world.rules);
    protocol::DrillPlace place;
    if (const auto port = request.whole("port", 0, sim::PortId::none - 1))
        place.port.value = static_cast<std::uint32_t>(*port);
    if (const sim::Ship* ship = commanded_ship(world, sender.player)) place.ship = ship->handle.id;

    SidePlan plan = plan_for(SidePlan::Kind::drill, request);
    plan.islands = sim::fewest_islands;
    plan.world_id = "drill-" + net::random_token();
    plan.make = [setup, ground = protocol::ground_of(world, place, setup),
                 on_wave = wave_keeper(live, sender)] {
        SidePlan::Made made;
        made.script = std::make_unique<DrillScript>(setup, ground, made.world, on_wave);
        return made;
    };
    return plan;
}

// A connection that holds the admin's token may be a player's as well, and then it watches her helm.
Identity drilling_player(Host& host, const Request& request) {
    const net::Session& session = request.call.session;
    Identity sender = host.rights().identify(session, request.call.client);
    if (sender.rank == Rank::admin && !session.private_channels.empty())
        sender.player = sim::PlayerId{protocol::Channel::of(session.private_channels.front()).subject};
    return sender;
}

DrillScript& drill_on(const WorldRunner& runner) {
    auto* const drill = dynamic_cast<DrillScript*>(runner.script());
    if (drill == nullptr) throw Problem(Code::refused, "this socket is not in a drill", "no_drill");
    return *drill;
}

// Only a plain name, so that the file can go nowhere but beside the world's own.
std::string branch_name(const Request& request) {
    const std::string name = request.text("name", longest_file_name).value_or("");
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
    };
    if (name.empty() || name.front() == '.' || name.front() == '-' || !std::ranges::all_of(name, plain)) {
        throw Problem(
            Code::bad_request,
            "name: must be a file name of letters, digits, '-', '_' and '.', such as before-the-plague");
    }
    return name.ends_with(".db") ? name : name + ".db";
}

}  // namespace

void show_timeline(store::Reader& reader, const Request& request) {
    request.answer(timeline_json(reader.timeline()));
}

void begin_rewind(Host& host, const Shared& request) {
    const auto tick = request->whole("tick", 0, INT64_MAX);
    if (!tick) throw Problem(Code::bad_request, "tick: must be given, as a whole number");
    const auto live = host.runner(net::live_runner);
    SidePlan plan = plan_for(SidePlan::Kind::rewind, *request);
    plan.islands = live->islands();
    plan.world_id = live->world_id();
    plan.make = [path = host.world_path(), tick] { return make_rewind(path, *tick); };
    host.side_worlds().open(request, std::move(plan));
}

void begin_drill(Host& host, const Shared& request) {
    WorldRunner& live = *host.runner(net::live_runner);
    const auto plan = [&host, &live, request, sender = drilling_player(host, *request)] {
        host.side_worlds().open(request, plan_drill(live, *request, sender));
    };
    require_room(live.mailbox().offer(Priority::look, task_for(request, plan)));
}

void return_to_live(Host& host, const Shared& request) {
    host.side_worlds().leave(request);
}

void show_drill(const WorldRunner& runner, const Request& request) {
    const auto seen = static_cast<std::size_t>(request.whole("reports_seen", 0, INT64_MAX).value_or(0));
    request.answer(drill_on(runner).status_json(runner.world(), seen));
}

void quit_drill(WorldRunner& runner, const Shared& request) {
    drill_on(runner).quit();
    show_drill(runner, *request);
}

void list_drills(const WorldRunner& runner, const Request& request) {
    request.answer(protocol::drill_catalogue_json(runner.world().rules));
}

void compare_drills(Host& /*host*/, Request& request) {
    const nlohmann::json& fields = request.fields();
    request.answer(comparison_json(protocol::compare_reports(
        fields.value("this", nlohmann::json()), "this", fields.value("that", nlohmann::json()), "that")));
}

void save_branch(Host& host, const Shared& request) {
    const std::string name = branch_name(*request);
    const std::string& path = host.world_path();
    store::BranchOrder order{.path = path.substr(0, path.rfind('/') + 1) + name,
                             .tick = request->whole("tick", 0, INT64_MAX)};
    if (const auto rules = request->fields().value("rules", nlohmann::json()); !rules.is_null())
        order.rules = {"rules", rules.dump()};
    host.run_long(request, [&host, request, name, order] {
        const sim::Tick tick = store::branch(host.world_path(), order, [&host](double) {
            if (host.closing()) throw Problem(Code::unavailable, "the server is stopping");
        });
        request->log(fmt::format("saved tick {} as {}", tick, name));
        request->answer(fmt::format(R"({{"file":{},"tick":{}}})", net::json_string(name), tick));
    });
}

}  // namespace spindrift::host
