#include "server/api/routes.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "protocol/records/bad_input.hpp"
#include "server/api/handlers.hpp"
#include "server/net/text.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::string_view socket;
constexpr std::string_view clock_fields = "speed, paused, pause_at";

// A route with a method belongs in schema/openapi.json too, which a test compares with this.
constexpr auto all_routes = std::to_array<Route>({
    {"GET", "/api/v1", Rank::watcher, "", list_routes},
    {"GET", "/api/v1/openapi.json", Rank::watcher, "", show_openapi},
    {"GET", "/api/v1/status", Rank::watcher, "", show_status},
    {"GET", "/api/v1/ports", Rank::watcher, "limit, cursor, sort", list_ports},
    {"GET", "/api/v1/ports/{id}", Rank::watcher, "", show_port},
    {"GET", "/api/v1/ports/{id}/beliefs", Rank::watcher, "", show_port_beliefs},
    {"GET", "/api/v1/ports/{id}/log", Rank::watcher, "limit, cursor", show_port_log},
    {"GET", "/api/v1/ships", Rank::watcher, "limit, cursor, sort", list_ships},
    {"GET", "/api/v1/ships/{id}", Rank::watcher, "", TickReadThenQuery{show_ship, show_lost_ship}},
    {"GET", "/api/v1/ships/{id}/beliefs", Rank::watcher, "", show_ship_beliefs},
    {"GET", "/api/v1/ships/{id}/log", Rank::watcher, "limit, cursor", show_ship_log},
    {"GET", "/api/v1/search", Rank::watcher, "q, limit", search_names},
    {"GET", "/api/v1/almanac", Rank::watcher, "", show_almanac},
    {"GET", "/api/v1/event-kinds", Rank::watcher, "", list_event_kinds},
    {"GET", "/api/v1/events", Rank::watcher,
     "kind, port, ship, q, min_importance, from_tick, to_tick, limit, cursor", list_events},
    {"GET", "/api/v1/series", Rank::watcher, "port, from_day, to_day", show_series},
    {"GET", "/api/v1/ports/{id}/visitation", Rank::watcher, "", show_port_visitation},
    {"GET", "/api/v1/visitations", Rank::watcher, "port, limit, cursor", list_visitations},
    {"GET", "/api/v1/visitations/running", Rank::watcher, "", list_running_visitations},
    {"GET", "/api/v1/visitations/{id}", Rank::watcher, "",
     TickReadThenQuery{show_visitation, show_past_visitation}},
    {"GET", "/api/v1/pilot", Rank::watcher, "x, y", show_pilot_entry},
    {"GET", "/api/v1/route", Rank::watcher, "x, y, port, to_x, to_y", show_route},
    {"GET", "/api/v1/lanes", Rank::watcher, "", show_lanes},
    {"POST", "/api/v1/drafts", Rank::admin, "seed, islands, scenario", draw_draft},
    {"GET", "/api/v1/timeline", Rank::watcher, "", show_timeline},
    {"GET", "/api/v1/drills", Rank::watcher, "", list_drills},
    {"POST", "/api/v1/drills/compare", Rank::watcher, "this, that", compare_drills},
    {"POST", "/api/v1/branches", Rank::admin, "name, tick, rules", save_branch},
    {"GET", "/api/v1/digest", Rank::admin, "", show_digest},
    {"POST", "/api/v1/clock", Rank::admin, clock_fields, set_clock},
    {"POST", "/api/v1/intents", Rank::player, "*", take_intent},
    {"GET", "/api/v1/players", Rank::watcher, "limit, cursor", list_players},
    {"POST", "/api/v1/players", Rank::watcher, "name, port", sign_on},
    {"GET", "/api/v1/players/{id}", Rank::watcher, "", show_player},
    {"GET", "/api/v1/players/{id}/helm", Rank::player, "", show_helm},

    {socket, "auth", Rank::watcher, "token, name", sign_in},
    {socket, "rewind", Rank::watcher, "tick, speed, paused", begin_rewind},
    {socket, "drill", Rank::watcher, "setup, port, speed, paused", begin_drill},
    {socket, "drill_status", Rank::watcher, "reports_seen", show_drill},
    {socket, "drill_quit", Rank::watcher, "reports_seen", quit_drill},
    {socket, "return", Rank::watcher, "", return_to_live},
    {socket, "branch", Rank::admin, "name, tick, rules", save_branch},
    {socket, "clock", Rank::admin, clock_fields, set_clock},
    {socket, "intent", Rank::player, "intent, key, reweaves_seen", take_intent},
    {socket, "sign_out", Rank::watcher, "", sign_out},
    {socket, "sign_on", Rank::watcher, "name, port", sign_on},
    {socket, "players", Rank::watcher, "limit, cursor", list_players},
    {socket, "helm", Rank::player, "player", show_helm},
    {socket, "look", Rank::player, "player", look_about},
    {socket, "find_ports", Rank::player, "player, name", find_ports},
    {socket, "logbook", Rank::watcher, "ship, limit, cursor", read_logbook},
});

// The text that stands for {id}, which is empty if there is none, or nothing if the path does not match.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
    const auto expected = net::split_list(pattern, '/');
    const auto given = net::split_list(path, '/');
    if (expected.size() != given.size()) return std::nullopt;
    std::string_view id;
    for (std::size_t part = 0; part < expected.size(); ++part) {
        if (expected[part] == "{id}") {
            id = given[part];
        } else if (expected[part] != given[part]) {
            return std::nullopt;
        }
    }
    return id;
}

std::uint32_t parse_id(std::string_view text) {
    std::uint32_t id = 0;
    if (std::from_chars(text.begin(), text.end(), id) != std::from_chars_result{text.end(), {}}) {
        throw Problem(Code::bad_request, fmt::format("id: must be a whole number from 0 to {}, not {}",
                                                     UINT32_MAX, protocol::in_quotes(text)));
    }
    return id;
}

const Route& find_socket_route(std::string_view type) {
    std::vector<std::string_view> types{"view"};
    for (const Route& route : all_routes) {
        if (route.method != socket) continue;
        if (route.name == type) return route;
        types.push_back(route.name);
    }
    throw Problem(Code::bad_request, fmt::format("type: must be one of {}, not {}", net::join_list(types),
                                                 protocol::in_quotes(type)));
}

}  // namespace

std::span<const Route> routes() {
    return all_routes;
}

const Route& find_route(Request& request) {
    if (request.call.method == socket) return find_socket_route(request.call.target);
    std::vector<std::string_view> methods;
    for (const Route& route : all_routes) {
        const auto id = route.method == socket ? std::nullopt : match(route.name, request.path());
        if (!id) continue;
        methods.push_back(route.method);
        if (route.method != request.call.method) continue;
        if (!id->empty()) request.id = parse_id(*id);
        return route;
    }
    if (methods.empty()) {
        throw Problem(Code::not_found, fmt::format("there is no route {}: /api/v1 lists them",
                                                   protocol::in_quotes(request.path())));
    }
    const std::string allowed = net::join_list(methods);
    throw Problem(Code::method_not_allowed, "the method must be " + allowed, allowed);
}

}  // namespace spindrift::host
