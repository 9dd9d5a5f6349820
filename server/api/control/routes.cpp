// Routes that sign in, set or step the clock and send intents, and those that say how the world then stands.
#include "server/api/control/routes.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/unicode.hpp"
#include "protocol/views/helm/objection.hpp"
#include "server/api/host/host.hpp"
#include "server/api/host/side_worlds.hpp"
#include "server/net/messages.hpp"
#include "server/net/text.hpp"
#include "server/runtime/world_runner.hpp"
#include "server/store/snapshot.hpp"

namespace spindrift::host {
namespace {

using net::Code;
using net::Problem;

constexpr std::int64_t longest_key = 200;
constexpr std::int64_t most_checked = 100;
constexpr sim::Tick most_ticks_in_step = 10 * sim::ticks_per_day;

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
    sim::Tick tick = 0;
    std::string digest;
    SPINDRIFT_VIEW(Digest)
    FIELD(tick) { return tick; }
    FIELD(digest) { return digest; }
};

struct SignedInView {
    Identity staff;
    Identity identity;  // of the token
    SPINDRIFT_VIEW(SignedIn)
    FIELD(admin, "Whether the socket now has an admin's rights") { return staff.rank == Rank::admin; }
    FIELD(moderator, "Or a moderator's") { return staff.rank == Rank::moderator; }
    FIELD(staff_name, "With either") { return protocol::omitted_unless(staff.is_staff(), staff.name); }
    FIELD(player, "If the token is a player's") {
        return protocol::omitted_unless(identity.rank == Rank::player, identity.player.value);
    }
    FIELD(name) { return protocol::omitted_unless(identity.rank == Rank::player, identity.name); }
};

struct ReceiptView {
    sim::Tick tick = 0;
    SPINDRIFT_VIEW(Receipt)
    FIELD(tick, "When it took effect") { return tick; }
};

struct CheckedView {
    std::optional<protocol::ObjectionView> refusal;
    double outlay = 0;
    SPINDRIFT_VIEW(Checked)
    FIELD(refusal, "Null if it would be obeyed") { return refusal; }
    FIELD(price, "The gold that a realm's command takes from its treasury, if any") {
        return protocol::only_if(outlay > 0, protocol::whole(-sim::round_down(-outlay)));
    }
};

struct ChecksView {
    std::vector<CheckedView> items;
    SPINDRIFT_VIEW(Checks)
    FIELD(items, "In the order asked") { return std::span(items); }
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

template <class Kind>
constexpr bool manages_players =
    std::same_as<Kind, sim::SetSignOn> || std::same_as<Kind, sim::RemovePlayer> ||
    std::same_as<Kind, sim::RenamePlayer> || std::same_as<Kind, sim::ReplaceToken> ||
    std::same_as<Kind, protocol::RedactName>;

// An intent with a `player` is made in the sender's name, a realm's command is for whoever rules it, and any
// other is for the staff. Returns whether she sends it as a player.
bool put_in_senders_name(const sim::World& world, protocol::Intent& intent, const Identity& sender) {
    if (const auto own = of_the_simulation(intent);
        own && is_realm_command(*own) && sender.rank != Rank::admin) {
        if (is_hers_to_send(world, sender.player, *own)) return true;
        throw Problem(Code::forbidden,
                      "realm: only an admin, or the player who rules it, may command a realm");
    }
    return std::visit(
        [&]<class Kind>(Kind& kind) {
            if constexpr (requires { kind.player; }) {
                kind.player = acting_player(sender, kind.player);
                return sender.player && kind.player == sender.player;
            } else if (sender.rank < (manages_players<Kind> ? Rank::moderator : Rank::admin)) {
                throw Problem(Code::forbidden,
                              fmt::format("only {}an admin may send {}",
                                          manages_players<Kind> ? "a moderator or " : "", kind.kind));
            }
            return false;
        },
        intent);
}

// The log and the audit must not keep what is being taken out of sight.
std::string describe(const protocol::Intent& intent) {
    return std::holds_alternative<protocol::RedactName>(intent) ? R"({"kind":"redact_name"})"
                                                                : protocol::to_json_text(intent);
}

// Rewinds and drills that are open may have the name in them.
void answer_without_side_worlds(const Pending<ReceiptView>& asked, sim::Tick tick) {
    if (asked->host->side_worlds().end_all("a name has been taken out of the sea's history",
                                           [asked, tick] { asked.answer({tick}); }))
        return;
    asked->refuse(
        {Code::unavailable, "the name is redacted, but open rewinds could not be closed: send this again"});
}

// A connection may be both a player's and that of one of the staff. It keeps the latter's token.
void seat_player(net::Session& session, const Request& request) {
    const net::Session& before = request.call.session;
    session.private_channels = {protocol::helm_channel(request.identity.player.value)};
    session.player_hash = Rights::hash(session.token);
    if (!request.host->rights().staff_identity(before).is_staff()) return;
    session.token = before.token;
    session.name = before.name;
}

StatusView show_status(Host& host, Request& request) {
    return status_of(*host.runner(request.call.session.runner));
}

void show_digest(WorldRunner& runner, const Pending<DigestView>& asked) {
    const auto snapshot =
        std::make_shared<store::Snapshot>(runner.world().state, store::Snapshot::Purpose::digest);
    const auto view = std::make_shared<DigestView>(DigestView{runner.world().now()});
    asked->host->set_aside(
        asked.request, [snapshot, view] { view->digest = std::move(*snapshot).read().digest; },
        [asked, view] { asked.answer(*view); });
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
    if (request.identity.rank == Rank::player) seat_player(session, request);
    request.new_session = session;
    return {host.rights().staff_identity(session), request.identity};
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
    if (request.call.session.runner == net::live_runner) {
        request.host->audit(request, describe(order));
        request.host->steppers().clear();
    }
    return status_of(runner);
}

// The answer waits for the disk, so that the chronicle is as far on as the world. An agent takes millions of
// steps and the audit is never pruned, so it has only each admin's first since the clock was last set.
void take_step(WorldRunner& runner, const Pending<StatusView>& asked) {
    const sim::Tick from = runner.world().now();
    const auto ticks = asked->whole("ticks");
    const auto to_tick = asked->whole("to_tick", from, from + most_ticks_in_step);
    if (ticks.has_value() == to_tick.has_value())
        throw Problem(Code::bad_request, "give one of ticks and to_tick");
    const auto on_end = [&runner, asked, from](const std::string& why_short) {
        const sim::Tick reached = runner.world().now();
        const bool is_live = asked->call.session.runner == net::live_runner;
        asked->log(fmt::format("stepped the clock from tick {} to {}", from, reached));
        if (is_live && asked->host->steppers().insert(asked->identity.actor).second)
            asked->host->audit(*asked.request, fmt::format("began to step the clock, at tick {}", from));
        if (why_short.empty() && is_live)
            return asked->host->when_durable([asked, status = status_of(runner)] { asked.answer(status); });
        if (why_short.empty()) return asked.answer(status_of(runner));
        asked->refuse(
            {Code::refused, fmt::format("the step stopped at tick {}: {}", reached, why_short), "cut_short"});
    };
    runner.step_to(to_tick.value_or(from + ticks.value_or(0)), asked->identity.name, on_end);
}

// A reweave comes here twice, and the second time its net is woven.
void submit_intent(WorldRunner& runner, const Pending<ReceiptView>& asked, const sim::Weaving* woven) {
    const Request& request = *asked.request;
    Host& host = *request.host;
    const Identity& sender = request.identity;
    auto intent = protocol::from_json<protocol::Intent>(*request.object("intent"), "intent");
    const bool as_player = put_in_senders_name(runner.world(), intent, sender);
    const bool is_rationed =
        as_player && sender.rank != Rank::admin && request.call.session.runner == net::live_runner;
    const std::string key = key_of(request);
    const std::string told = describe(intent);
    if (!runner.receipt_for(sender.actor, key)) {
        require_net_as_seen(runner.world(), request);
        if (is_rationed) host.rights().require_write_rate(sender);
        const auto* reweave = std::get_if<sim::Reweave>(&intent);
        if (reweave != nullptr && runner.script() == nullptr &&
            (woven == nullptr || !woven->fits(runner.world()))) {
            const auto weaving = std::make_shared<sim::Weaving>(runner.world(), *reweave);
            return host.set_aside(
                asked.request, [weaving] { weaving->weave(); },
                [&runner, asked, weaving] { submit_intent(runner, asked, weaving.get()); });
        }
    }
    if (auto* change = std::get_if<protocol::SetRules>(&intent))
        *change = spelt_out(runner.world().rules, *change);
    if (auto* renaming = std::get_if<sim::RenamePlayer>(&intent))
        renaming->name = protocol::tidied(renaming->name);
    const std::size_t written = runner.submit(
        intent, sender.actor, key,
        [asked, told, redacts = std::holds_alternative<protocol::RedactName>(intent)](sim::Tick tick) {
            asked->log(fmt::format("ordered at tick {}: {}", tick, told));
            redacts ? answer_without_side_worlds(asked, tick) : asked.answer({tick});
        },
        asked.refuser(), woven);
    if (written == 0) return;
    if (is_rationed) host.rights().count_written(sender, written);
    if (as_player) return;
    host.audit(request, fmt::format("ordered at tick {}: {}", runner.world().now(), told));
    host.rights().enrol(runner.world().state.muster);
    if (const auto* removal = std::get_if<sim::RemovePlayer>(&intent))
        host.registers().last_seen.update(removal->id.value, [](LastSeen&) { return false; });
}

void take_intent(WorldRunner& runner, const Pending<ReceiptView>& asked) {
    submit_intent(runner, asked, nullptr);
}

// One that is ill made, or not hers, is answered in its place, so that it does not spoil the rest.
CheckedView check_one(const sim::World& world, const nlohmann::json& given, const Identity& sender) try {
    auto intent = protocol::from_json<protocol::Intent>(given, "intent");
    put_in_senders_name(world, intent, sender);
    return {protocol::if_any<protocol::ObjectionView>(protocol::check(world, intent)),
            protocol::outlay_for(world, intent)};
} catch (const protocol::BadInput& fault) {
    return {protocol::ObjectionView{{sim::RefusalCode::malformed}, fault.what()}};
} catch (const Problem&) {
    return {protocol::ObjectionView{{sim::RefusalCode::not_yours}}};
}

ChecksView check_intents(const WorldRunner& runner, const Request& request) {
    ChecksView checks;
    for (const nlohmann::json& given : *request.list("intents"))
        checks.items.push_back(check_one(runner.world(), given, request.identity));
    return checks;
}

}  // namespace

Routes control_routes() {
    return {
        {get("/status", "getStatus"), "The world and its clock", show_status},
        {get("/digest", "getDigest"), "SHA-256 of the whole state", show_digest, {}, Rank::admin},
        {on_socket("auth"),
         "Use a token on this socket",
         sign_in,
         {takes::text("token", "An admin's, a moderator's or a player's", longest_token).needed(),
          takes::text("name", "What to call an admin", 64)}},
        {on_socket("sign_out"), "Give up this socket's token", sign_out},
        {post("/clock", "setClock", "clock"),
         "Pause, resume or change speed",
         set_clock,
         {takes::number("speed", "Times the usual pace", {slowest_speed, fastest_speed}),
          takes::flag("paused", "Whether to stand still"),
          takes::whole("pause_at", "A tick, not yet past, at which to pause")},
         Rank::admin},
        {post("/clock/step", "stepClock", "step"),
         "Run a paused world on; answered once it is there, and durable",
         take_step,
         {takes::whole("ticks", "How many", 1, most_ticks_in_step),
          takes::whole("to_tick", "Or the tick to reach, no further off. This is safe to send again")},
         Rank::admin},
        {post("/intents", "sendIntent", "intent"),
         "Act on the world; answered once the intent is durable",
         take_intent,
         {takes::object("intent", "Over HTTP it may be the whole body",
                        &protocol::type_of<protocol::Intent>())
              .needed(),
          takes::text("key", "An intent sent again under the same key is applied once", longest_key),
          takes::whole("reweaves_seen", "Refuse the intent unless the lanes' `reweaves` is still this")},
         Rank::player},
        {post("/intents/check", "checkIntents", "check"),
         "The refusal that each would meet now; nothing changes",
         check_intents,
         {takes::list("intents", "As they would be sent", protocol::type_of<protocol::Intent>(), most_checked)
              .needed()},
         Rank::player},
    };
}

}  // namespace spindrift::host
