// The pilot book, the lanes, and drafts of other seas.
#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "protocol/files/origin.hpp"
#include "protocol/records/json.hpp"
#include "protocol/views/pilot.hpp"
#include "server/api/handlers.hpp"
#include "server/runtime/world_runner.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/lanes/routing.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

// A draft is generated whole for each change, on the thread that also answers history.
constexpr std::int64_t most_draft_islands = 2000;
constexpr std::size_t longest_seed = 20;

std::optional<sim::Vec2> point_in(const Request& request, const sim::World& world, const char* x,
                                  const char* y) {
    const auto east = request.number(x, 0, world.state.size.x);
    const auto south = request.number(y, 0, world.state.size.y);
    if (east.has_value() != south.has_value())
        throw Problem(Code::bad_request,
                      fmt::format("{}: must be given with {}", east ? y : x, east ? x : y));
    return east ? std::optional(sim::Vec2{*east, *south}) : std::nullopt;
}

sim::Vec2 place_in(const Request& request, const sim::World& world) {
    const auto point = point_in(request, world, "x", "y");
    if (!point) throw Problem(Code::bad_request, "x and y: must be given");
    return *point;
}

std::optional<std::uint64_t> seed_in(const Request& request) {
    const auto text = request.text("seed", longest_seed);
    if (!text) return std::nullopt;
    std::uint64_t seed = 0;
    const char* end = text->data() + text->size();
    if (std::from_chars(text->data(), end, seed) != std::from_chars_result{end, {}})
        throw Problem(Code::bad_request,
                      fmt::format("seed: must be a whole number from 0 to {}, as text", UINT64_MAX));
    return seed;
}

}  // namespace

void show_pilot_entry(const WorldRunner& runner, const Request& request) {
    request.answer(to_json_text(protocol::PilotEntryView{runner.world(), place_in(request, runner.world())}));
}

void show_route(const WorldRunner& runner, const Request& request) {
    const sim::World& world = runner.world();
    const sim::Vec2 from = place_in(request, world);
    const auto port = request.whole("port", 0, runner.islands() - 1);
    const auto point = point_in(request, world, "to_x", "to_y");
    if (port && point) throw Problem(Code::bad_request, "port: cannot be given with to_x and to_y");
    const sim::PortId harbour =
        port ? sim::PortId{static_cast<std::uint32_t>(*port)}
             : sim::nearest_port(world, from, length(world.state.size), [](sim::PortId) { return true; });
    request.answer(to_json_text(protocol::RouteView{point ? sim::plot_route(world, from, *point)
                                                          : sim::plot_route(world, from, harbour)}));
}

void show_lanes(const WorldRunner& runner, const Request& request) {
    request.answer(to_json_text(protocol::LanesView{runner.world()}));
}

void draw_draft(store::Reader& /*reader*/, const Request& request) {
    protocol::Origin origin{.seed = seed_in(request)};
    if (const auto islands = request.whole("islands", protocol::fewest_islands, most_draft_islands))
        origin.islands = static_cast<std::uint32_t>(*islands);
    if (const auto scenario = request.fields().find("scenario"); scenario != request.fields().end())
        origin.scenario = {"scenario", scenario->dump()};
    request.answer(to_json_text(protocol::DraftView{protocol::build_world(origin)}));
}

}  // namespace spindrift::host
