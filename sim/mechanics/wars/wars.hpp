// Wars and crises begin, widen and end through these. The record is true at once, and each capital learns of
// it by letter.
#pragma once

#include <algorithm>
#include "sim/mechanics/accounts/events.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

// Null once it has ended.
auto* find_war(auto& world, WarId id) {
    auto& wars = world.state.strife.wars;
    const auto found = std::ranges::lower_bound(wars, id, {}, &War::id);
    return found != wars.end() && found->id == id ? &*found : nullptr;
}

// Lasting or ended. Null once it is no longer kept.
const War* find_any_war(const World& world, WarId id);

// Null if they are not truly at war.
auto* war_between(auto& world, RealmId one, RealmId other) {
    auto& wars = world.state.strife.wars;
    const auto found = std::ranges::find_if(wars, [&](const War& war) {
        const auto camp = war.sides.camp_of(one);
        return camp && war.sides.holds(opposite(*camp), other);
    });
    return found != wars.end() ? &*found : nullptr;
}

auto* find_crisis(auto& world, CrisisId id) {
    auto& crises = world.state.strife.crises;
    const auto found = std::ranges::lower_bound(crises, id, {}, &Crisis::id);
    return found != crises.end() && found->id == id ? &*found : nullptr;
}

inline Belligerent belligerent(const Realm& realm) {
    return {realm.id, realm.capital, realm.name};
}

// What a letter says of it.
Quarrel brief_of(const War& war);
Quarrel brief_of(const Crisis& crisis);

// With what it would cost in war score, by the realm's belief of the other's ports.
WarGoal frame_goal(const World& world, const Realm& realm, const WarAim& aim, Camp camp, RealmId against,
                   PortId port);

// The realm, which leads the attackers, declares it to all the others in `sides`. All must truly exist.
War& open_war(World& world, Realm& realm, const Sides& sides, Cause grounds, CrisisId crisis = {});

// Whether it truly could: it is not in that war, nor at war with any who are.
bool can_join(const World& world, const War& war, RealmId realm);
void join_war(World& world, War& war, Realm& realm, Camp camp, Cause why);

// The capital takes it into its papers, and breaks with those who are against it.
void learn_of(World& world, Realm& realm, const Quarrel& brief);

}  // namespace spindrift::sim
