// All that a watcher may know of a crisis.
#pragma once

#include "protocol/views/forces.hpp"
#include "sim/mechanics/wars/wars.hpp"

namespace spindrift::protocol {

struct CrisisRowView {
    const sim::World& world;
    const sim::Crisis& crisis;

    SPINDRIFT_VIEW(CrisisRow)
    FIELD(id) { return crisis.id.value; }
    FIELD(name) { return std::string_view(crisis.name); }
    FIELDS_OF() { return PointView{world.position(crisis.sides.goals.front().port)}; }
    FIELD(began_tick) { return crisis.began; }
    FIELD(ended_tick, "Null while it lasts") {
        return only_if(crisis.outcome != sim::Cause::none, crisis.ended);
    }
    FIELD(attackers, "The claimant, and then its backers") {
        return each<BelligerentView>(crisis.sides.camps[sim::Camp::attackers]);
    }
    FIELD(defenders, "The holder, and then its backers") {
        return each<BelligerentView>(crisis.sides.camps[sim::Camp::defenders]);
    }
    FIELD(temperature, "At 1 it is war") { return share(crisis.temperature); }
    FIELD(outcome, "Conceded, backed_down, war or lapsed. Null while it lasts") {
        return only_if(crisis.outcome != sim::Cause::none, crisis.outcome);
    }
};

struct CrisisView {
    const sim::World& world;
    const sim::Crisis& crisis;

    SPINDRIFT_VIEW(Crisis)
    FIELDS_OF() { return CrisisRowView{world, crisis}; }
    FIELD(tick) { return world.now(); }
    FIELD(cause) { return ProseView{explain(world, crisis)}; }
    FIELD(claim) { return GoalView{world, crisis.sides, crisis.sides.goals.front()}; }
    FIELD(powers, "The great powers that were asked to take a side") {
        return each<BelligerentView>(crisis.powers);
    }
    FIELD(temperatures, "A day apart, from its first") {
        return each(crisis.temperatures, [](float heat) { return share(heat); });
    }
    FIELD(end, "Null while it lasts") {
        return crisis.outcome != sim::Cause::none ? std::optional(ProseView{describe_end(crisis)})
                                                  : std::nullopt;
    }
    FIELD(war, "That it came to, while that is kept")->std::optional<Mention> {
        const sim::War* war = find_any_war(world, crisis.war);
        return war != nullptr ? std::optional(Mention{war->id.value, war->name}) : std::nullopt;
    }
};

}  // namespace spindrift::protocol
