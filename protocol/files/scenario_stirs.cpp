#include "protocol/files/scenario_stirs.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "protocol/files/outline.hpp"
#include "protocol/files/scenario_checks.hpp"
#include "protocol/files/scenario_realms.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/describe.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/records/types.hpp"
#include "protocol/words/figures.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/systems/chance/chance.hpp"
#include "sim/systems/realms/realms.hpp"
#include "sim/systems/weather/weather.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

constexpr std::size_t most_storms = 1000;

struct StormDraft {
    std::string name;
    double x = 0;
    double y = 0;
    double radius = 0;
    double days = 0;
    SPINDRIFT_FIELDS(name, x, y, radius, days)
};

struct GiftDraft {
    sim::PortId port;
    double gold = 0;
    sim::Goods goods;
    SPINDRIFT_FIELDS(port, gold, goods)
};

struct EventDraft {
    std::string event;
    sim::PortId port;
    sim::RealmId realm;
    SPINDRIFT_FIELDS(event, port, realm)
};

void start_among(sim::World& world, auto& holder, const std::vector<sim::ChanceEvent>& events,
                 std::string& name, const std::string& path) {
    std::vector<std::string_view> names;
    for (const sim::ChanceEvent& event : events) names.push_back(event.name);
    if (names.empty()) throw BadInput(path + ".event: this sea's rules have none");
    const sim::ChanceEvent& event = events[match_name(name, names, path + ".event", "name")];
    name = event.name;
    std::erase_if(holder.respites, [&](const sim::Respite& respite) { return respite.name == name; });
    if (!start_event(world, holder, event))
        throw BadInput(
            fmt::format("{}.event: {} has {} already", path, in_quotes(holder.name), in_quotes(name)));
}

}  // namespace

Deed plain_deed(std::string_view key) {
    if (key.starts_with("every_")) return {"changed " + spaced(key)};
    if (key.starts_with("remove_")) return {"removed " + spaced(key.substr(key.find('_') + 1))};
    return {"changed " + spaced(key.substr(key.starts_with("new_") ? key.find('_') + 1 : 0))};
}

Deed launching_deed(const sim::State& state, std::size_t count) {
    const auto pirates = static_cast<double>(
        std::ranges::count(std::span(state.ships).last(count), sim::Role::pirate, &sim::Ship::role));
    const double others = static_cast<double>(count) - pirates;
    const sim::Helm& helm = state.helms.back();
    return {joined({pirates > 0 ? "loosed " + counted(pirates, "pirate", "pirates") : "",
                    others > 0 ? "launched " + counted(others, "ship", "ships") : ""},
                   "; "),
            helm.moored ? state.islands[helm.harbour.value].position : state.motions.back().position};
}

const Type& storm_draft_type() {
    constexpr FieldRange on_chart{0, 1e6, "u"};
    static const Type& type = narrowed(type_of<StormDraft>(), {{"name"},
                                                               {"x", on_chart},
                                                               {"y", on_chart},
                                                               {"radius", {10, 2000, "u"}},
                                                               {"days", {0.1, 100, "days"}}});
    return type;
}

const Type& gift_draft_type() {
    static const Type& type = narrowed(
        type_of<GiftDraft>(), {{"port"}, {"gold", {-1e9, 1e9, "gold"}}, {"goods", {-1e6, 1e6, "units"}}});
    return type;
}

const Type& event_draft_type() {
    return type_of<EventDraft>();
}

Deed stage_storm(sim::World& world, const json& entry, const std::string& path, const PatchOptions& options) {
    const auto& rules = world.rules.weather;
    StormDraft draft{.radius = (rules.least_storm_radius + rules.most_storm_radius) / 2,
                     .days = rules.storm_days};
    patch({&storm_draft_type(), &draft}, entry, path, options);
    if (member(entry, "x").is_null() || member(entry, "y").is_null()) throw BadInput(path + " needs x and y");
    const sim::Vec2 position{draft.x, draft.y};
    require_at_sea(world.state, position, 0, path);
    const sim::Weather& weather = world.state.weather;
    if (weather.storms.size() >= most_storms)
        throw BadInput(fmt::format("{}: the sea has {} storms already", path, most_storms));
    const sim::Storm& storm = sim::raise_storm(
        world, {.name = draft.name,
                .position = position,
                .heading = sim::length(weather.wind) > 0 ? sim::direction(weather.wind) : sim::Vec2{1, 0},
                .radius = draft.radius,
                .born = world.now(),
                .until = world.now() + sim::days(draft.days)});
    return {"raised the storm " + storm.name, position};
}

Deed stage_gift(sim::World& world, const json& entry, const std::string& path, const PatchOptions& options) {
    GiftDraft draft;
    patch({&gift_draft_type(), &draft}, entry, path, options);
    if (!draft.port) throw BadInput(path + " needs a port");
    sim::Port& port = world.port(draft.port);
    std::vector<std::string> given;
    std::vector<std::string> taken;
    const auto give = [&](double& tally, double& held, double amount, std::string_view stuff) {
        const double change =
            amount > 0 ? sim::from_source(tally, held, amount) : -sim::to_sink(tally, held, -amount);
        if (std::string words = measured(sim::magnitude(change), stuff); !words.empty())
            (change > 0 ? given : taken).push_back(std::move(words));
        return change;
    };
    constexpr sim::Flow flow = sim::Flow::scenario;
    sim::Tally& booked = world.state.ledger[flow];
    note(port.gold_account, flow, give(booked.gold, port.gold, draft.gold, "gold"));
    for (const sim::Good good : sim::every<sim::Good>)
        note(port, good, flow,
             give(booked.goods[good], port.stock[good], draft.goods[good], spaced(name_of(good))));
    const std::string words =
        joined({given.empty() ? "" : fmt::format("gave {} to {}", fmt::join(given, ", "), port.name),
                taken.empty() ? "" : fmt::format("took {} from {}", fmt::join(taken, ", "), port.name)},
               "; ");
    return {words, world.position(port.id), port.id};
}

Deed stage_event(sim::World& world, const json& entry, const std::string& path, const PatchOptions& options) {
    PatchOptions own = options;
    own.find_id = [&](IdKind kind, const json& given) {
        if (kind == IdKind::port || given.is_null()) return options.find_id(kind, given);
        return realm_meant(world, given, "realm").id.value;
    };
    EventDraft draft;
    patch(mutable_value_of(draft), entry, path, own);
    if (!draft.port == !draft.realm) throw BadInput(path + " needs a port or a realm, and not both");
    if (draft.port) {
        sim::Port& port = world.port(draft.port);
        start_among(world, port, world.rules.chance_events, draft.event, path);
        return {fmt::format("brought {} upon {}", spaced(draft.event), port.name), world.position(port.id),
                port.id};
    }
    sim::Realm& realm = *world.find(draft.realm);
    start_among(world, realm, world.rules.realm_events, draft.event, path);
    return {fmt::format("brought {} upon {}", spaced(draft.event), realm.name),
            world.position(realm.capital)};
}

}  // namespace spindrift::protocol
