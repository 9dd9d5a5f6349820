// Routes that change something.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "protocol/records/json.hpp"
#include "server/host/handlers.hpp"
#include "server/host/host.hpp"
#include "server/host/stage.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_key = 200;

std::string describe(const ClockOrder& order) {
    std::string text = "set the clock:";
    if (order.speed) text += fmt::format(" speed={}", *order.speed);
    if (order.paused) text += fmt::format(" paused={}", *order.paused);
    if (order.pause_at) text += fmt::format(" pause_at={}", *order.pause_at);
    return text;
}

// Over HTTP the body may be the intent itself, or wrap it as the socket does.
const nlohmann::json& intent_in(const Request& request) {
    if (request.fields().contains("kind")) return request.fields();
    request.refuse_other_fields("intent, key");
    if (!request.fields().contains("intent")) {
        throw Problem(Code::bad_request,
                      R"(intent: must be given, as an object with a kind such as "set_voyage")");
    }
    return request.fields()["intent"];
}

std::string key_of(const Request& request) {
    if (request.call.idempotency_key.size() > longest_key) {
        throw Problem(Code::bad_request,
                      fmt::format("Idempotency-Key: must have at most {} bytes", longest_key));
    }
    return request.text("key", longest_key).value_or(request.call.idempotency_key);
}

}  // namespace

void sign_in(Host& host, Request& request) {
    net::Standing standing = request.call.standing;
    standing.token = request.text("token", longest_token).value_or("");
    standing.name = request.text("name", longest_name).value_or("");
    standing.proven = false;
    if (standing.token.empty()) throw Problem(Code::bad_request, "token: must be given, as a string");
    request.identity = host.rights().identify(standing, request.call.client);
    standing.proven = true;
    request.log("signed in");
    request.answer(fmt::format(R"({{"admin":{}}})", request.identity.rank == Rank::admin),
                   std::move(standing));
}

void set_clock(Stage& stage, const std::shared_ptr<Request>& request) {
    const ClockOrder order{.speed = request->number("speed", slowest_speed, fastest_speed),
                           .paused = request->flag("paused"),
                           .pause_at = request->whole("pause_at", stage.world().now(), INT64_MAX),
                           .by = request->identity.name};
    if (!order.speed && !order.paused && !order.pause_at) {
        throw Problem(Code::bad_request, "give at least one of speed, paused and pause_at");
    }
    stage.set_clock(order);
    request->log(describe(order));
    request->answer(status_json(stage));
}

void take_intent(Stage& stage, const std::shared_ptr<Request>& request) {
    const auto intent = protocol::from_json<sim::Intent>(intent_in(*request), "intent");
    stage.submit(intent, request->identity.actor, key_of(*request), [request, intent](sim::Tick tick) {
        request->log(fmt::format("ordered at tick {}: {}", tick, protocol::to_json_text(intent)));
        request->answer(fmt::format(R"({{"tick":{}}})", tick));
    });
}

}  // namespace spindrift::host
