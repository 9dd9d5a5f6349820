#include "protocol/views/visitations.hpp"

#include "protocol/records/checkpoint.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/ashore.hpp"
#include "protocol/words/refusals.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/visitations.hpp"

namespace spindrift::protocol {
namespace {

JsonText legacy_json(const sim::Visitation& visitation) {
    if (!visitation.legacy) return {};
    const sim::Legacy& legacy = *visitation.legacy;
    JsonText faith = JsonText::object();
    for (const sim::Creed creed : sim::held_creeds) faith.add(name_of(creed), share(legacy.faith[creed]));
    return JsonText::object({{"text", tell_outcome(visitation.land)},
                             {"prevailing", legacy.prevailing},
                             {"faith", faith},
                             {"miraculous_food", rounded(legacy.miraculous_food, 1)},
                             {"offered_food", rounded(legacy.offered_food, 1)},
                             {"feast", legacy.feast}});
}

Members heading(const sim::World& world, const sim::Visitation& visitation) {
    return {{"id", visitation.id},
            {"port", mention(world, visitation.port)},
            {"player", visitation.player},
            {"visitor", visitation.player ? JsonText(visitation.visitor) : JsonText()},
            {"began_tick", visitation.began},
            {"ends_tick", visitation.began + sim::ashore::last_step * sim::ticks_per_step},
            {"legacy", legacy_json(visitation)}};
}

}  // namespace

JsonText visitation_row(const sim::World& world, const sim::Visitation& visitation) {
    const auto& land = visitation.land;
    return object_of(heading(world, visitation))
        .add({{"step", land.step}, {"ended", has_ended(land)}, {"power", land.power}});
}

Members visitation_members(const sim::World& world, const sim::Visitation& visitation) {
    Members members = heading(world, visitation);
    for (JsonText::Member& member : countryside_members(visitation.land))
        members.push_back(std::move(member));
    return members;
}

std::string visitation_json(const sim::World& world, const sim::Visitation& visitation) {
    JsonText whole = object_of(visitation_members(world, visitation));
    add_people(whole, visitation.land);
    return whole.add("digest", digest(value_of(visitation.land))).text();
}

JsonText port_visitation_json(const sim::World& world, sim::PortId port) {
    const sim::Visitation* latest = latest_visitation(world, port);
    const sim::Visited* visited = lately_visited(world, port);
    const auto refusal = check_intent(world, sim::BeginVisitation{.port = port});
    return JsonText::object({{"latest", latest != nullptr ? visitation_row(world, *latest) : JsonText()},
                             {"heard_at_ports", visited != nullptr ? visited->heard_at.size() : 0},
                             {"refusal", refusal ? JsonText(explain(*refusal)) : JsonText()}});
}

}  // namespace spindrift::protocol
