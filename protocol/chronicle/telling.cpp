#include "protocol/chronicle/telling.hpp"

#include <cmath>

#include "protocol/chronicle/event_view.hpp"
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
            .links = to_json_text(each<LinkView>(prose.links)),
            .data = to_json_text(EventDataView{event})};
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
