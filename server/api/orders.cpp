// Routes that change something.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/records/json.hpp"
#include "protocol/views/json_text.hpp"
#include "server/api/handlers.hpp"
#include "server/api/host.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"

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
    request.refuse_other_fields("intent, key, reweaves_seen");
    if (!request.fields().contains("intent")) {
        throw Problem(Code::bad_request,
                      R"(intent: must be given, as an object with a kind such as "set_voyage")");
    }
    return request.fields()["intent"];
}

std::string key_of(const Request& request) {
    if (!net::fits(request.call.idempotency_key, longest_key)) {
        throw Problem(Code::bad_request,
                      fmt::format("Idempotency-Key: must have at most {} characters", longest_key));
    }
    return request.text("key", longest_key).value_or(request.call.idempotency_key);
}

// A reweave replaces every pin, so one made from an older net would undo what was woven since.
void require_net_as_seen(const sim::World& world, const Request& request) {
    const auto seen = request.whole("reweaves_seen", 0, INT64_MAX);
    if (seen && std::cmp_not_equal(*seen, world.state.lanes.reweaves))
        throw Problem(Code::refused, "the lanes have been rewoven since you read them", "rewoven");
}

// An intent with a `player` is made in the sender's name. Any other is for admins.
void put_in_senders_name(sim::Intent& intent, const Identity& sender) {
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.player; }) {
                kind.player = acting_player(sender, kind.player);
            } else if (sender.rank != Rank::admin) {
                throw Problem(Code::forbidden, fmt::format("only an admin may send {}", kind.kind));
            }
        },
        intent);
}

// A connection may be both an admin's and a player's. It keeps the admin's token, and watches her helm.
void seat_player(net::Session& session, const Request& request) {
    const net::Session& before = request.call.session;
    session.private_channels = {protocol::helm_channel(request.identity.player.value)};
    if (!request.rights->is_admins(before.token)) return;
    session.token = before.token;
    session.name = before.name;
}

}  // namespace

void sign_in(Host& host, Request& request) {
    net::Session session = request.call.session;
    session.token = request.text("token", longest_token).value_or("");
    session.name = request.text("name", longest_name).value_or("");
    session.proven = false;
    if (session.token.empty()) throw Problem(Code::bad_request, "token: must be given, as a string");
    request.identity = host.rights().identify(session, request.call.client);
    session.proven = true;
    request.log("signed in");
    const sim::PlayerId player = request.identity.player;
    if (player) seat_player(session, request);
    auto answer = protocol::JsonText::object({{"admin", host.rights().is_admins(session.token)}});
    if (player) answer.add({{"player", player}, {"name", request.identity.name}});
    request.answer(answer.text(), std::move(session));
}

void sign_out(Host& /*host*/, Request& request) {
    const net::Session& before = request.call.session;
    request.answer("{}", net::Session{.runner = before.runner, .side_channels = before.side_channels});
}

void set_clock(WorldRunner& runner, const std::shared_ptr<Request>& request) {
    const ClockOrder order{.speed = request->number("speed", slowest_speed, fastest_speed),
                           .paused = request->flag("paused"),
                           .pause_at = request->whole("pause_at", runner.world().now(), INT64_MAX),
                           .by = request->identity.name};
    if (!order.speed && !order.paused && !order.pause_at) {
        throw Problem(Code::bad_request, "give at least one of speed, paused and pause_at");
    }
    runner.set_clock(order);
    request->log(describe(order));
    request->answer(status_json(runner));
}

void take_intent(WorldRunner& runner, const std::shared_ptr<Request>& request) {
    auto intent = protocol::from_json<sim::Intent>(intent_in(*request), "intent");
    put_in_senders_name(intent, request->identity);
    const std::string key = key_of(*request);
    if (!runner.receipt_for(request->identity.actor, key)) require_net_as_seen(runner.world(), *request);
    runner.submit(
        intent, request->identity.actor, key,
        [request, intent](sim::Tick tick) {
            request->log(fmt::format("ordered at tick {}: {}", tick, protocol::to_json_text(intent)));
            request->answer(fmt::format(R"({{"tick":{}}})", tick));
        },
        request);
    if (std::holds_alternative<sim::SignOn>(intent) || std::holds_alternative<sim::RemovePlayer>(intent))
        request->rights->enrol(runner.world().state.muster);
}

}  // namespace spindrift::host
