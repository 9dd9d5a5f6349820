#include <nlohmann/json.hpp>

#include "protocol/intents/intent.hpp"
#include "protocol/records/json.hpp"
#include "protocol/stream/streamer.hpp"
#include "protocol/stream/view_resolver.hpp"
#include "server/api/routes.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace spindrift::fuzz {
namespace {

void try_route(const std::string& target, const std::string& body) {
    host::Request request({.method = body.empty() ? "GET" : "POST", .target = target, .body = body}, {});
    try {
        request.read_fields(host::find_route(host::all_routes(), request).parameters);
        static_cast<void>(request.whole("limit", 1, 1000));
    } catch (const net::Problem&) {
        return;
    }
}

void try_view(const nlohmann::json& request) {
    static const protocol::ViewResolver view_resolver(protocol::describe_world(small_world()));
    try {
        static_cast<void>(view_resolver.channels_for(request));
    } catch (const protocol::BadView&) {
        return;
    }
}

void try_intent(const nlohmann::json& request) {
    const auto intent = protocol::from_json<protocol::Intent>(request, "intent");
    if (protocol::check(small_world(), intent)) return;
    sim::World world = small_world();
    protocol::apply(world, intent);
    require_sound(world);
}

}  // namespace

// A first line that is a path and query, then a body.
void try_input(const std::string& input) {
    const std::size_t line_end = std::min(input.find('\n'), input.size());
    const std::string body = input.substr(std::min(line_end + 1, input.size()));
    try_route(input.substr(0, line_end), body);
    const nlohmann::json request = protocol::parse_json(body, "request");
    if (request.is_object()) try_view(request);
    try_intent(request);
}

}  // namespace spindrift::fuzz
