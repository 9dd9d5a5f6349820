// Routes that sign in, set the clock and send intents, and those that say how the world then stands.
#include "server/api/control/routes.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "server/api/host/host.hpp"
#include "server/net/messages.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::int64_t longest_key = 200;

struct StatusView {
    std::string world_id;
    std::uint64_t seed = 0;
    std::size_t islands = 0;
    net::ClockReading clock;
    SPINDRIFT_VIEW(Status)
    FIELD(world_id) { return world_id; }
    FIELD(seed) { return std::to_string(seed); }
    FIELD(islands) { return islands; }
    FIELDS_OF() { return net::ClockView{clock}; }
};

struct DigestView {
    const sim::World& world;
    SPINDRIFT_VIEW(Digest)
    FIELD(tick) { return world.now(); }
    FIELD(digest) { return protocol::digest(protocol::value_of(world.state)); }
};

struct SignedInView {
    bool admin = false;
    Identity identity;
    SPINDRIFT_VIEW(SignedIn)
    FIELD(admin, "Whether the socket now has an admin's rights") { return admin; }
    FIELD(player, "If the token is a player's") {
        return protocol::omitted_unless(!!identity.player, identity.player.value);
    }
    FIELD(name) { return protocol::omitted_unless(!!identity.player, identity.name); }
};

struct ReceiptView {
    sim::Tick tick = 0;
    SPINDRIFT_VIEW(Receipt)
    FIELD(tick, "When it took effect") { return tick; }
};

StatusView status_of(const WorldRunner& runner) {
    return {runner.world_id(), runner.seed(), runner.islands(), runner.reading()};
}

std::string describe(const ClockOrder& order) {
    std::string text = "set the clock:";
    if (order.speed) text += fmt::format(" speed={}", *order.speed);
    if (order.paused) text += fmt::format(" paused={}", *order.paused);
    if (order.pause_at) text += fmt::format(" pause_at={}", *order.pause_at);
    return text;
}

std::string key_of(const Request& request) {
    if (!net::fits(request.call.idempotency_key, longest_key)) {
        throw Problem(Code::bad_request,
                      fmt::format("Idempotency-Key: must have at most {} characters", longest_key));
    }
    return request.text("key").value_or(request.call.idempotency_key);
}

// A reweave replaces every pin, so one made from an older net would undo what was woven since.
void require_net_as_seen(const sim::World& world, const Request& request) {
    const auto seen = request.whole("reweaves_seen");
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

StatusView show_status(Host& host, Request& request) {
    return status_of(*host.runner(request.call.session.runner));
}

DigestView show_digest(const WorldRunner& runner, const Request& /*request*/) {
    return {runner.world()};
}

SignedInView sign_in(Host& host, Request& request) {
    net::Session session = request.call.session;
    session.token = request.text("token").value();
    session.name = request.text("name").value_or("");
    session.proven = false;
    if (session.token.empty()) throw Problem(Code::bad_request, "token: must be given, as a string");
    request.identity = host.rights().identify(session, request.call.client);
    session.proven = true;
    request.log("signed in");
    if (request.identity.player) seat_player(session, request);
    request.new_session = session;
    return {host.rights().is_admins(session.token), request.identity};
}

Nothing sign_out(Host& /*host*/, Request& request) {
    const net::Session& before = request.call.session;
    request.new_session = {.runner = before.runner, .side_channels = before.side_channels};
    return {};
}

StatusView set_clock(WorldRunner& runner, Request& request) {
    const ClockOrder order{.speed = request.number("speed"),
                           .paused = request.flag("paused"),
                           .pause_at = request.whole("pause_at", runner.world().now(), INT64_MAX),
                           .by = request.identity.name};
    if (!order.speed && !order.paused && !order.pause_at) {
        throw Problem(Code::bad_request, "give at least one of speed, paused and pause_at");
    }
    runner.set_clock(order);
    request.log(describe(order));
    return status_of(runner);
}

void take_intent(WorldRunner& runner, const Pending<ReceiptView>& asked) {
    const Request& request = *asked.request;
    auto intent = protocol::from_json<sim::Intent>(*request.object("intent"), "intent");
    put_in_senders_name(intent, request.identity);
    const std::string key = key_of(request);
    if (!runner.receipt_for(request.identity.actor, key)) require_net_as_seen(runner.world(), request);
    runner.submit(
        intent, request.identity.actor, key,
        [asked, intent](sim::Tick tick) {
            asked->log(fmt::format("ordered at tick {}: {}", tick, protocol::to_json_text(intent)));
            asked.answer({tick});
        },
        asked.refuser());
    if (std::holds_alternative<sim::SignOn>(intent) || std::holds_alternative<sim::RemovePlayer>(intent))
        request.rights->enrol(runner.world().state.muster);
}

}  // namespace

Routes control_routes() {
    return {
        {get("/status", "getStatus"), "The world and its clock", show_status},
        {get("/digest", "getDigest"), "SHA-256 of the whole state", show_digest, {}, Rank::admin},
        {on_socket("auth"),
         "Use a token on this socket",
         sign_in,
         {takes::text("token", "An admin's or a player's", longest_token).needed(),
          takes::text("name", "What to call an admin", 64)}},
        {on_socket("sign_out"), "Give up this socket's token", sign_out},
        {post("/clock", "setClock", "clock"),
         "Pause, resume or change speed",
         set_clock,
         {takes::number("speed", "Times the usual pace", {slowest_speed, fastest_speed}),
          takes::flag("paused", "Whether to stand still"),
          takes::whole("pause_at", "A tick, not yet past, at which to pause")},
         Rank::admin},
        {post("/intents", "sendIntent", "intent"),
         "Act on the world; answered once the intent is durable",
         take_intent,
         {takes::object("intent", "Over HTTP it may be the whole body", &protocol::type_of<sim::Intent>())
              .needed(),
          takes::text("key", "An intent sent again under the same key is applied once", longest_key),
          takes::whole("reweaves_seen", "Refuse the intent unless the lanes' `reweaves` is still this")},
         Rank::player},
    };
}

}  // namespace spindrift::host
