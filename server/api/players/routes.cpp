// Routes for players: signing on, and what a captain can see from her own deck.
#include "server/api/players/routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/unicode.hpp"
#include "protocol/views/helm/helm.hpp"
#include "protocol/views/leaderboard.hpp"
#include "protocol/views/pilot.hpp"
#include "server/api/host/host.hpp"
#include "server/net/random.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"
#include "sim/lanes/waters.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/systems/players/estate/reckoning.hpp"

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

struct NewTokenView {
    std::string token;
    SPINDRIFT_VIEW(NewToken)
    FIELD(token, "Given this once, and kept nowhere. The old one is void") { return token; }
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

std::optional<std::uint32_t> invitation_brought(const Request& request) {
    const std::string code = trimmed(request.text("invitation").value_or(""));
    if (code.empty()) return std::nullopt;
    const std::string hash = Rights::hash(code);
    const auto invitations = request.host->registers().invitations.all();
    for (const auto& [id, invitation] : *invitations) {
        if (invitation.code_hash == hash) return id;
    }
    throw Problem(Code::refused, "invitation: is not known here: it may have been used up or withdrawn",
                  "bad_invitation");
}

void sign_on(WorldRunner& runner, const Pending<SignedOnView>& request) {
    net::Session session = request->call.session;
    if (session.runner != net::live_runner) throw Problem(Code::refused, "only the live sea takes players");
    Host& host = *request->host;
    const Identity sender = host.rights().identify(session, request->call.client);
    if (sender.rank == Rank::player) {
        throw Problem(Code::refused,
                      fmt::format("you are signed on already, as {}", protocol::in_quotes(sender.name)),
                      "already_signed_on");
    }
    const std::string token = net::random_token();
    const std::optional<std::uint32_t> invitation = invitation_brought(*request.request);
    const sim::SignOn intent{protocol::tidied(trimmed(request->text("name").value())),
                             Rights::hash(token),
                             {request->id_in("port").value_or(protocol::no_id)},
                             invitation.has_value()};
    if (!sender.is_staff()) {
        host.rights().require_sign_on_rate(request->call.client);
        host.registers().require_unbanned(intent.name, request->call.client);
    }

    // The token is given out only once a crash could not take back what it opens.
    const sim::PlayerId player{runner.world().state.muster.signed_on};
    const sim::ShipId ship{runner.world().state.ships_born};
    const SignedOnView answer{player, intent.name, ship, token};
    session.private_channels = {protocol::helm_channel(player.value)};
    session.player_hash = intent.token_hash;
    if (!sender.is_staff()) session.token = token;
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
    host.rights().count_sign_on(request->call.client);
    host.rights().enrol(runner.world().state.muster);
    host.registers().last_seen.put(player.value, {request->call.client});
    if (invitation)
        host.registers().invitations.update(*invitation,
                                            [](Invitation& used) { return --used.uses_left > 0; });
}

void replace_token(WorldRunner& runner, const Pending<NewTokenView>& request) {
    Host& host = *request->host;
    const Identity& sender = request->identity;
    const sim::PlayerId id =
        sender.is_staff() ? sim::PlayerId{request->id} : acting_player(sender, {request->id});
    const sim::Player* player = find_player(runner.world(), id);
    if (player == nullptr) throw Problem(Code::not_found, "there is no such player");
    if (!sender.is_staff()) host.rights().require_write_rate(sender);
    const NewTokenView answer{net::random_token()};
    const std::string deed =
        fmt::format("gave player {}, {}, a new token", id.value, net::json_string(player->name));
    const std::size_t written = runner.submit(
        sim::ReplaceToken{id, Rights::hash(answer.token)}, sender.actor, {},
        [request, answer, deed](sim::Tick) {
            request->log(deed);
            request.answer(answer);
        },
        request.refuser());
    if (!sender.is_staff()) host.rights().count_written(sender, written);
    host.audit(*request.request, deed);
    host.rights().enrol(runner.world().state.muster);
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

protocol::LeaderboardView show_leaderboard(const WorldRunner& runner, const Request& request) {
    const auto by = protocol::from_json<protocol::Merit>(request.text("by").value_or("worth"), "by");
    protocol::LeaderboardView board{by, request.whole("days")};
    const std::vector<protocol::PlacingView> all = placings(runner.world(), by, board.days);
    auto place = static_cast<std::size_t>(request.whole("cursor").value_or(0));
    for (std::size_t room = request.limit(); room > 0 && place < all.size(); --room)
        board.page.items.push_back(all[place++]);
    if (place < all.size()) board.page.next = place;
    return board;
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
        {get("/leaderboard", "getLeaderboard", "leaderboard"),
         "The players, best first",
         show_leaderboard,
         {takes::text("by", "worth, fame or infamy: worth if left out", longest_text),
          takes::whole("days", "Rank by the gain over this span, and not for all time", 1,
                       sim::longest_span_days),
          takes::limit(), takes::cursor()}},
        {post("/players", "signOn", "sign_on"),
         "Sign on, and be given a sloop, a purse and a token",
         sign_on,
         {takes::text("name", "At most 32 characters once it is trimmed", longest_text).needed(),
          takes::whole("port", "Where to begin; chosen for you if left out", 0, protocol::no_id - 1),
          takes::text("invitation", "Its code, which admits her while sign-on is closed", longest_text)}},
        {post("/players/{id}/token", "replaceToken"),
         "A new token in place of one lost or leaked; for that player, a moderator or an admin",
         replace_token,
         {},
         Rank::player},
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
