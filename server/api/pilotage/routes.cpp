// The pilot book, the lanes, and drafts of other seas.
#include "server/api/pilotage/routes.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "protocol/files/origin.hpp"
#include "protocol/views/pilot.hpp"
#include "server/runtime/world_runner.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/lanes/routing.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

// A draft is generated whole for each change, on the thread that also answers history.
constexpr std::int64_t most_draft_islands = 2000;

std::optional<sim::Vec2> point_in(const Request& request, const sim::World& world, const char* x,
                                  const char* y) {
    const auto east = request.number(x, 0, world.state.size.x);
    const auto south = request.number(y, 0, world.state.size.y);
    if (east.has_value() != south.has_value())
        throw Problem(Code::bad_request,
                      fmt::format("{}: must be given with {}", east ? y : x, east ? x : y));
    return east ? std::optional(sim::Vec2{*east, *south}) : std::nullopt;
}

std::optional<std::uint64_t> seed_in(const Request& request) {
    const auto text = request.text("seed");
    if (!text) return std::nullopt;
    std::uint64_t seed = 0;
    const char* end = text->data() + text->size();
    if (std::from_chars(text->data(), end, seed) != std::from_chars_result{end, {}})
        throw Problem(Code::bad_request,
                      fmt::format("seed: must be a whole number from 0 to {}, as text", UINT64_MAX));
    return seed;
}

protocol::PilotEntryView show_pilot_entry(const WorldRunner& runner, const Request& request) {
    return {runner.world(), point_in(request, runner.world(), "x", "y").value()};
}

protocol::RouteView show_route(const WorldRunner& runner, const Request& request) {
    const sim::World& world = runner.world();
    const sim::Vec2 from = point_in(request, world, "x", "y").value();
    const auto port = request.whole("port", 0, runner.world().state.ports.size() - 1);
    const auto point = point_in(request, world, "to_x", "to_y");
    if (port && point) throw Problem(Code::bad_request, "port: cannot be given with to_x and to_y");
    const sim::PortId harbour =
        port ? sim::PortId{static_cast<std::uint32_t>(*port)}
             : sim::nearest_port(world, from, length(world.state.size), [](sim::PortId) { return true; });
    return {point ? sim::plot_route(world, from, *point) : sim::plot_route(world, from, harbour)};
}

protocol::LanesView show_lanes(const WorldRunner& runner, const Request& /*request*/) {
    return {runner.world()};
}

protocol::DraftView draw_draft(store::Reader& /*reader*/, const Request& request) {
    protocol::Origin origin{.seed = seed_in(request), .islands = request.id_in("islands")};
    if (const nlohmann::json* scenario = request.object("scenario"))
        origin.scenario = {"scenario", scenario->dump()};
    return {protocol::build_world(origin)};
}

}  // namespace

Routes pilotage_routes() {
    const Parameter x = takes::number("x", "East, in u").needed("1000");
    const Parameter y = takes::number("y", "South, in u").needed("1000");
    return {
        {get("/pilot", "getPilotEntry"),
         "The pilot book's entry for the cell that holds a point",
         show_pilot_entry,
         {x, y}},
        {get("/route", "getRoute"),
         "The best way from a point to a port or another point; with neither, to the nearest port",
         show_route,
         {x, y, takes::id("port", "The port to make for"),
          takes::number("to_x", "With to_y, the point to make for"), takes::number("to_y", "With to_x")}},
        {get("/lanes", "getLanes"), "The size of the net of lanes, and its pins and links", show_lanes},
        {post("/drafts", "drawDraft"),
         "Generate a sea under the default rules and give its islands and lanes; nothing is kept",
         draw_draft,
         {takes::text("seed", "Drawn at random if left out", 20),
          takes::whole("islands", "250 if left out", protocol::fewest_islands, most_draft_islands),
          takes::object("scenario", "As in a scenario file")},
         Rank::admin},
    };
}

}  // namespace spindrift::host
