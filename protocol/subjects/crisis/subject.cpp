#include <fmt/format.h>

#include "protocol/subjects/crisis/page.hpp"
#include "protocol/subjects/ended.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {
namespace {

using sim::Crisis;
using sim::World;

const Crisis* find_kept_crisis(const World& world, std::uint32_t id) {
    return find_crisis(world, sim::CrisisId{id});
}

std::vector<SubjectNames> roll(const World& world) {
    return each(world.state.strife.crises,
                [](const Crisis& crisis) { return SubjectNames{crisis.id.value, crisis.name}; });
}

std::optional<Glance> glance(const World& world, std::uint32_t id) {
    const Crisis* crisis = find_kept_crisis(world, id);
    if (crisis == nullptr) return std::nullopt;
    return Glance{crisis->name,
                  {world.position(crisis->sides.goals.front().port)},
                  crisis->outcome == sim::Cause::none ? "crisis" : "past crisis"};
}

std::string unrecorded(std::uint32_t id) {
    return fmt::format("there is no crisis {}, nor one known to the chronicle", id);
}

}  // namespace

SubjectType crisis_subject() {
    return {
        .kind = sim::SubjectKind::crisis,
        .plural = "crises",
        .list_summary = "Crises that last, and the latest to have ended",
        .page_summary = "One crisis. Of one that ended long ago, only its end",
        .roll = roll,
        .glance = glance,
        .row = view_of<CrisisRowView, find_kept_crisis>,
        .page = view_of<CrisisView, find_kept_crisis>,
        .channel = 18,
        .remains = {{.event_kinds = {"crisis_ended"},
                     .page = ended_as<sim::Part::crisis>,
                     .absence = unrecorded}},
    };
}

}  // namespace spindrift::protocol
