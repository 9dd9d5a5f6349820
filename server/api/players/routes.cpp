// Routes for players: signing on, and what a captain can see from her own deck.
#include "server/api/players/routes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/unicode.hpp"
#include "protocol/views/helm/helm.hpp"
#include "protocol/views/pilot.hpp"
#include "server/net/random.hpp"
#include "server/runtime/world_runner.hpp"
#include "sim/lanes/waters.hpp"
#include "sim/mechanics/ships/players.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::int64_t longest_text = 512;
constexpr std::size_t most_namesakes = 8;

struct SignedOnView {
    sim::PlayerId player;
    std::string name;
    sim::ShipId ship;
    std::string token;
    SPINDRIFT_VIEW(SignedOn)
    FIELD(player) { return player.value; }
    FIELD(name) { return name; }
    FIELD(ship) { return ship.value; }
    FIELD(token, "Given this once, and kept nowhere") { return token; }
};

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

// The one in the path, or on the socket the one named, who need not be if it is the sender.
const sim::Player& player_asked_for(const WorldRunner& runner, const Request& request) {
    const bool by_socket = request.call.method.empty();
    const sim::PlayerId named{by_socket ? request.id_in("player").value_or(protocol::no_id) : request.id};
    const sim::Player* player = find_player(runner.world(), acting_player(request.identity, named));
    if (player == nullptr) throw Problem(Code::not_found, "there is no such player");
    return *player;
}

const sim::Ship& ship_asked_for(const WorldRunner& runner, const Request& request) {
    const sim::Ship* ship = commanded_ship(runner.world(), player_asked_for(runner, request).id);
    if (ship == nullptr)
        throw Problem(Code::refused, "you have lost your ship, and must start again", "no_ship");
    return *ship;
}

void sign_on(WorldRunner& runner, const Pending<SignedOnView>& request) {
    net::Session session = request->call.session;
    if (session.runner != net::live_runner) throw Problem(Code::refused, "only the live sea takes players");
    const Identity sender = request->rights->identify(session, request->call.client);
    if (sender.rank == Rank::player) {
        throw Problem(Code::refused,
                      fmt::format("you are signed on already, as {}", protocol::in_quotes(sender.name)),
                      "already_signed_on");
    }
    const std::string token = net::random_token();
    const sim::SignOn intent{protocol::tidied(trimmed(request->text("name").value())),
                             Rights::hash(token),
                             {request->id_in("port").value_or(protocol::no_id)}};
    if (sender.rank != Rank::admin) request->rights->require_sign_on_rate(request->call.client);

    // The token is given out only once a crash could not take back what it opens.
    const sim::PlayerId player{runner.world().state.muster.signed_on};
    const sim::ShipId ship{runner.world().state.ships_born};
    const SignedOnView answer{player, intent.name, ship, token};
    session.private_channels = {protocol::helm_channel(player.value)};
    if (sender.rank != Rank::admin) session.token = token;
    session.proven = true;
    request->new_session = session;
    request->identity = identity_of(player, intent.name);
    runner.submit(
        intent, request->identity.actor, {},
        [request, answer](sim::Tick) {
            request->log("signed on");
            request.answer(answer);
        },
        request.refuser());
    request->rights->count_sign_on(request->call.client);
    request->rights->enrol(runner.world().state.muster);
}

protocol::MusterView list_players(const WorldRunner& runner, const Request& request) {
    const sim::Muster& muster = runner.world().state.muster;
    auto player =
        std::ranges::lower_bound(muster.players, request.whole("cursor").value_or(0), {},
                                 [](const sim::Player& listed) { return std::int64_t{listed.id.value}; });
    protocol::Listing<protocol::PlayerRowView> page;
    for (std::size_t room = request.limit(); room > 0 && player != muster.players.end(); --room, ++player)
        page.items.push_back({runner.world(), *player});
    if (player != muster.players.end()) page.next = player->id.value;
    return {muster, std::move(page)};
}

protocol::PlayerView show_player(const WorldRunner& runner, const Request& request) {
    const sim::Player* player = find_player(runner.world(), sim::PlayerId{request.id});
    if (player == nullptr) throw Problem(Code::not_found, "there is no such player");
    return {runner.world(), *player};
}

protocol::HelmView show_helm(const WorldRunner& runner, const Request& request) {
    return {runner.world(), player_asked_for(runner, request)};
}

protocol::PilotEntryView look_about(const WorldRunner& runner, const Request& request) {
    const sim::World& world = runner.world();
    const sim::Ship& ship = ship_asked_for(runner, request);
    const sim::Helm& helm = world.helm(ship);
    const sim::Waters& waters = *world.derived.waters;
    const sim::Vec2 here =
        helm.moored ? waters.centre(waters.harbours[helm.harbour.value]) : world.position(ship);
    return {world, here};
}

// Every ship carries the chart, so any port can be found by the start of its name. The nearest come first.
protocol::Listing<protocol::Mention> find_ports(const WorldRunner& runner, const Request& request) {
    const sim::World& world = runner.world();
    const sim::Vec2 here = world.position(ship_asked_for(runner, request));
    const std::string name = protocol::search_form(trimmed(request.text("name").value_or("")));
    std::vector<std::pair<double, sim::PortId>> found;
    for (const sim::Port& port : world.state.ports) {
        const std::string plain = protocol::search_form(port.name);
        if (port.wild || !plain.starts_with(name)) continue;
        found.emplace_back(plain == name ? -1 : distance(here, world.position(port.id)), port.id);
    }
    std::ranges::sort(found);
    found.resize(std::min(found.size(), most_namesakes));
    const auto mention = [&](const auto& match) { return protocol::mention(world, match.second).value(); };
    return {protocol::each(found, mention)};
}

}  // namespace

Routes player_routes() {
    const Parameter player = takes::id("player", "Only an admin need say");
    const char* const helm = "What one captain knows; for that player or an admin";
    return {
        {get("/players", "listPlayers", "players"),
         "The players, and whether more may sign on",
         list_players,
         {takes::limit(), takes::cursor()}},
        {post("/players", "signOn", "sign_on"),
         "Sign on, and be given a sloop, a purse and a token",
         sign_on,
         {takes::text("name", "At most 32 characters once it is trimmed", longest_text).needed(),
          takes::whole("port", "Where to begin; chosen for you if left out", 0, protocol::no_id - 1)}},
        {get("/players/{id}", "getPlayer"), "One player, and what has lately befallen her ship", show_player},
        {get("/players/{id}/helm", "getHelm"), helm, show_helm, {}, Rank::player},
        {on_socket("helm"), helm, show_helm, {player}, Rank::player},
        {on_socket("look"),
         "The pilot book's entry for where her ship is",
         look_about,
         {player},
         Rank::player},
        {on_socket("find_ports"),
         "The nearest ports with such a name",
         find_ports,
         {player, takes::text("name", "How it begins", longest_text)},
         Rank::player},
    };
}

}  // namespace spindrift::host
