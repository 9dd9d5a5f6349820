#include "protocol/chronicle/telling.hpp"

#include <cmath>

#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/words/headline.hpp"

namespace spindrift::protocol {
namespace {

template <class Actor>
std::optional<std::uint32_t> id_of(const std::optional<Actor>& actor) {
    if (!actor || !actor->id) return std::nullopt;
    return actor->id.value;
}

bool says_nothing(std::string_view json) {
    return json == "null" || json == "0" || json == "[]" || json == R"("")" || json == R"("none")";
}

// Leaves out what has a column of its own, and the fields that this kind of event does not fill.
std::string data_of(const sim::Event& event) {
    const Value whole = value_of(event);
    std::string data = "{";
    for (const Field& field : whole.type->fields) {
        if (field.name == "kind" || field.name == "tick" || field.name == "position") continue;
        std::string json;
        append_json(json, whole.field(field));
        if (says_nothing(json)) continue;
        data.append(data.size() > 1 ? ",\"" : "\"").append(field.name).append("\":").append(json);
    }
    return data + "}";
}

}  // namespace

Entry entry_of(const sim::Event& event, std::int64_t seq) {
    const Prose prose = headline(event);
    return {.seq = seq,
            .tick = event.tick,
            .kind = std::string(sim::name_of(event.kind)),
            .importance = importance(event),
            .port = id_of(event.port),
            .other_port = id_of(event.other_port),
            .ship = id_of(event.ship),
            .other_ship = id_of(event.other_ship),
            .x = static_cast<std::int32_t>(std::lround(event.position.x)),
            .y = static_cast<std::int32_t>(std::lround(event.position.y)),
            .text = prose.text,
            .links = links_json(prose),
            .data = data_of(event)};
}

sim::Event event_of(const Entry& entry) {
    const auto& kinds = sim::names_of<sim::EventKind>;
    sim::Event event{.kind = static_cast<sim::EventKind>(
                         match_name(entry.kind, {kinds.begin(), kinds.end()}, "kind", "name")),
                     .tick = entry.tick,
                     .position = {static_cast<double>(entry.x), static_cast<double>(entry.y)}};
    patch_from_text(mutable_value_of(event), entry.data, "data", {.lenient = true});
    return event;
}

}  // namespace spindrift::protocol
