#include <fmt/format.h>

#include "protocol/subjects/ended.hpp"
#include "protocol/subjects/war/page.hpp"
#include "protocol/views/subject_type.hpp"

namespace spindrift::protocol {
namespace {

using sim::War;
using sim::World;

const War* find_kept_war(const World& world, std::uint32_t id) {
    return find_any_war(world, sim::WarId{id});
}

std::vector<SubjectNames> roll(const World& world) {
    std::vector<SubjectNames> names;
    for (const auto* wars : {&world.state.strife.past_wars, &world.state.strife.wars}) {
        for (const War& war : *wars) names.push_back({war.id.value, war.name});
    }
    std::ranges::sort(names, {}, &SubjectNames::id);
    return names;
}

std::optional<Glance> glance(const World& world, std::uint32_t id) {
    const War* war = find_kept_war(world, id);
    if (war == nullptr) return std::nullopt;
    return Glance{war->name, {seat_of(world, *war)}, war->treaty ? "past war" : "war"};
}

std::string unrecorded(std::uint32_t id) {
    return fmt::format("there is no war {}, nor one known to the chronicle", id);
}

}  // namespace

SubjectType war_subject() {
    return {
        .kind = sim::SubjectKind::war,
        .plural = "wars",
        .list_summary = "Wars that last, and the latest to have ended",
        .page_summary = "One war. Of one that ended long ago, only its end",
        .roll = roll,
        .glance = glance,
        .row = view_of<WarRowView, find_kept_war>,
        .page = view_of<WarView, find_kept_war>,
        .channel = 17,
        .remains = {{.event_kinds = {"war_ended"}, .page = ended_as<sim::Part::war>, .absence = unrecorded}},
    };
}

}  // namespace spindrift::protocol
