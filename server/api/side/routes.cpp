// Routes for rewinds, drills and branches.
#include "server/api/side/routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/drills/catalogue.hpp"
#include "protocol/drills/comparison.hpp"
#include "protocol/drills/setup.hpp"
#include "server/api/host/host.hpp"
#include "server/api/host/side_worlds.hpp"
#include "server/net/log.hpp"
#include "server/net/random.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/side/drill_script.hpp"
#include "server/runtime/side/rewind.hpp"
#include "server/store/moment.hpp"
#include "server/store/reader.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/pipeline/founding.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

struct BranchView {
    std::string file;
    sim::Tick tick = 0;
    SPINDRIFT_VIEW(Branch)
    FIELD(file) { return file; }
    FIELD(tick) { return tick; }
};

SidePlan plan_for(SidePlan::Kind kind, const Request& request, const Identity& sender) {
    return {.kind = kind,
            .speed = request.number("speed").value_or(1),
            .paused = request.flag("paused").value_or(false),
            .for_staff = sender.is_staff(),
            .about = request.host->about()};
}

SidePlan::Made make_rewind(const std::string& path, sim::Tick tick) {
    SidePlan::Made made;
    auto rewind = std::make_unique<Rewind>(path, tick, made.world);
    const store::CheckpointRecord& checkpoint = rewind->checkpoint();
    store::Reader reader(path);
    made.event_seq = checkpoint.at.event_seq;
    made.news = news_up_to(reader, made.event_seq);
    made.rewound = {checkpoint.at.tick, rewind->goal(), !store::from_older_release(checkpoint)};
    made.script = std::move(rewind);
    return made;
}

// The furthest wave goes to the live sea as any intent would, to be checked and journalled there.
DrillScript::OnWave wave_keeper(WorldRunner& live, const Identity& sender) {
    return [&live, sender](std::uint32_t wave) {
        if (!sender.player) return;
        live.mailbox().offer(sender.actor, [&live, sender, wave] {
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
    const nlohmann::json* given = request.object("setup");
    const auto setup =
        protocol::read_drill_setup(given != nullptr ? *given : nlohmann::json::object(), world.rules);
    protocol::DrillPlace place{.port = {request.id_in("port").value_or(protocol::no_id)}};
    if (const sim::Ship* ship = commanded_ship(world, sender.player)) place.ship = ship->handle.id;

    SidePlan plan = plan_for(SidePlan::Kind::drill, request, sender);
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

Identity sender_of(Host& host, const Request& request) {
    Identity sender = host.rights().identify(request.call.session, request.call.client);
    if (!sender.is_staff()) host.registers().require_unbanned(sender.name, request.call.client);
    return sender;
}

DrillScript& drill_on(const WorldRunner& runner) {
    auto* const drill = dynamic_cast<DrillScript*>(runner.script());
    if (drill == nullptr) throw Problem(Code::refused, "this socket is not in a drill", "no_drill");
    return *drill;
}

// Only a plain name, so that the file can go nowhere but beside the world's own.
std::string branch_name(const Request& request) {
    const std::string name = request.text("name").value_or("");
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

void begin_rewind(Host& host, const Pending<SideOpened>& asked) {
    const sim::Tick tick = asked->whole("tick").value();
    const auto live = host.runner(net::live_runner);
    SidePlan plan = plan_for(SidePlan::Kind::rewind, *asked.request, sender_of(host, *asked.request));
    plan.islands = live->islands();
    plan.world_id = live->world_id();
    plan.make = [path = host.world_path(), tick] { return make_rewind(path, tick); };
    host.side_worlds().open(asked, std::move(plan));
}

void begin_drill(Host& host, const Pending<SideOpened>& asked) {
    WorldRunner& live = *host.runner(net::live_runner);
    const auto plan = [&host, &live, asked, sender = sender_of(host, *asked.request)] {
        host.side_worlds().open(asked, plan_drill(live, *asked.request, sender));
    };
    require_room(live.mailbox().offer(asked->sender, task_for(asked.request, plan)));
}

void return_to_live(Host& host, const Pending<Nothing>& asked) {
    host.side_worlds().leave(asked);
}

protocol::DrillStatusView show_drill(const WorldRunner& runner, const Request& request) {
    return drill_on(runner).status(runner.world(),
                                   static_cast<std::size_t>(request.whole("reports_seen").value_or(0)));
}

protocol::DrillStatusView quit_drill(WorldRunner& runner, Request& request) {
    drill_on(runner).quit();
    return show_drill(runner, request);
}

protocol::DrillCatalogueView list_drills(const WorldRunner& runner, const Request& /*request*/) {
    return {runner.world().rules};
}

protocol::Comparison compare_drills(Host& /*host*/, Request& request) {
    return protocol::compare_reports(*request.object("this"), "this", *request.object("that"), "that");
}

void save_branch(Host& host, const Pending<BranchView>& asked) {
    const std::string name = branch_name(*asked.request);
    const std::string& path = host.world_path();
    store::BranchOrder order{.path = path.substr(0, path.rfind('/') + 1) + name,
                             .tick = asked->whole("tick")};
    if (const nlohmann::json* rules = asked->object("rules"))
        order.diversion.rule_files.push_back({"rules", rules->dump()});
    host.run_long(asked.request, [&host, asked, name, order] {
        const store::Parent parent = store::branch(host.world_path(), order, [&host](double) {
            if (host.closing()) throw Problem(Code::unavailable, "the server is stopping");
        });
        const std::string deed = fmt::format("saved tick {} as {}", parent.tick, name);
        asked->log(deed);
        host.audit(*asked.request, deed);
        asked.answer({name, parent.tick});
    });
}

}  // namespace

Routes side_routes() {
    const Parameter speed = takes::number("speed", "1 if left out", {slowest_speed, fastest_speed});
    const Parameter paused = takes::flag("paused", "Whether to begin paused");
    const Parameter seen = takes::whole("reports_seen", "Leave out so many of the first reports");
    const protocol::Type* report = &protocol::type_of<sim::drills::DrillReport>();
    return {
        {on_socket("rewind"),
         "Move this socket to a private copy of the past",
         begin_rewind,
         {takes::whole("tick", "The moment").needed(), speed, paused}},
        {on_socket("drill"),
         "Move this socket to a private fight",
         begin_drill,
         {takes::object("setup", "What is left out takes its default",
                        &protocol::type_of<sim::drills::DrillSetup>()),
          takes::whole("port", "Off which it is held", 0, protocol::no_id - 1), speed, paused}},
        {on_socket("drill_status"), "How the drill stands", show_drill, {seen}},
        {on_socket("drill_quit"), "End the drill", quit_drill, {seen}},
        {on_socket("return"), "Go back to the live sea", return_to_live},
        {get("/drills", "listDrills"), "What can be chosen for a drill", list_drills},
        {post("/drills/compare", "compareDrills"),
         "Two drill reports side by side",
         compare_drills,
         {takes::object("this", "A drill report", report).needed(),
          takes::object("that", "Another", report).needed()}},
        {post("/branches", "saveBranch", "branch"),
         "Save a moment as a new world file, beside this one",
         save_branch,
         {takes::text("name", "Of the file", 100).needed(), takes::whole("tick", "The latest, if left out"),
          takes::object("rules", "As in a rules file")},
         Rank::admin},
    };
}

}  // namespace spindrift::host
