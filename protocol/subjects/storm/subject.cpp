#include <fmt/core.h>

#include "protocol/chronicle/telling.hpp"
#include "protocol/subjects/storm/page.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {
namespace {

using sim::Storm;
using sim::World;

SPINDRIFT_ENUM(SpentStormState, blown_out)

struct SpentStormView {
    std::uint32_t id = 0;
    sim::Event birth;
    SPINDRIFT_VIEW(SpentStorm, "A storm that has blown out. `x` and `y` are where it gathered")
    FIELDS_OF() { return Mention{id, birth.subject}; }
    FIELDS_OF() { return PointView{birth.position}; }
    FIELD(state) { return SpentStormState::blown_out; }
    FIELD(radius) { return whole(birth.amount); }
    FIELD(born, "A tick") { return birth.tick; }
};

std::optional<SpentStormView> spent_storm(const std::vector<Entry>& births, std::uint32_t id) {
    if (births.empty()) return std::nullopt;
    return SpentStormView{id, event_of(births.front())};
}

const Storm* find_storm(const World& world, std::uint32_t id) {
    const auto& storms = world.state.weather.storms;
    const auto found = std::ranges::find(storms, id, &Storm::id);
    return found != storms.end() ? &*found : nullptr;
}

// Storms are kept in order of birth, which is that of their ids.
std::vector<SubjectNames> roll(const World& world) {
    return each(world.state.weather.storms,
                [](const Storm& storm) { return SubjectNames{storm.id, storm.name}; });
}

std::optional<Glance> glance(const World& world, std::uint32_t id) {
    const Storm* storm = find_storm(world, id);
    if (storm == nullptr) return std::nullopt;
    const double pace = world.rules.weather.storm_speed * sim::substep_seconds;
    return Glance{storm->name, {storm->position, storm->heading * pace}, "storm"};
}

std::string unrecorded(std::uint32_t id) {
    return fmt::format("no storm {} is blowing, or known to the chronicle", id);
}

}  // namespace

SubjectType storm_subject() {
    return {
        .kind = sim::SubjectKind::storm,
        .plural = "storms",
        .list_summary = "Storms that are blowing",
        .page_summary = "One storm, blowing or blown out",
        .roll = roll,
        .glance = glance,
        .row = view_of<StormRowView, find_storm>,
        .page = view_of<StormView, find_storm>,
        .channel = 14,
        .remains = {{.event_kinds = {"storm"}, .page = spent_storm, .absence = unrecorded}},
    };
}

}  // namespace spindrift::protocol
