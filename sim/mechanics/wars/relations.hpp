// A capital's dealings with other realms, all by its own papers.
#pragma once

#include <algorithm>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Null if it has not heard of that realm, or has forgotten it.
auto* find_relation(auto& realm, RealmId other) {
    const auto found = std::ranges::find(realm.abroad.relations, other, &Relation::realm);
    return found != realm.abroad.relations.end() ? &*found : nullptr;
}

// It forgets no realm to make room: the daily review does that.
Relation& open_relation(const World& world, Realm& realm, RealmId other, PortId capital);

// What the capital last saw of a foreign port, or null.
const Flag* find_sighting(const Realm& realm, PortId port);

// The one about that war or, with none, that crisis. Null if there is none.
auto* find_quarrel(auto& realm, WarId war, CrisisId crisis = {}) {
    auto& quarrels = realm.abroad.quarrels;
    const auto found = std::ranges::find_if(quarrels, [&](const Quarrel& quarrel) {
        return war ? quarrel.war == war : !quarrel.war && quarrel.crisis == crisis;
    });
    return found != quarrels.end() ? &*found : nullptr;
}

// The war in which it believes the other to be its enemy, or null.
auto* war_with(auto& realm, RealmId other) {
    auto& quarrels = realm.abroad.quarrels;
    const auto found = std::ranges::find_if(quarrels, [&](const Quarrel& quarrel) {
        const auto camp = quarrel.sides.camp_of(realm.id);
        return quarrel.war && camp && quarrel.sides.holds(opposite(*camp), other);
    });
    return found != quarrels.end() ? &*found : nullptr;
}

inline bool is_at_war(const Realm& realm) {
    return !realm.statutes.foes.empty();
}

inline bool is_great(const Realm& realm) {
    return realm.standing.great_until != 0;
}

// Its side in one of its own quarrels. A power that has only been asked about a crisis has none.
inline Camp camp_in(const Quarrel& quarrel, const Realm& realm) {
    return quarrel.sides.camp_of(realm.id).value_or(Camp::defenders);
}

inline bool leads(const Sides& sides, RealmId realm) {
    return sides.leader(Camp::attackers).realm == realm || sides.leader(Camp::defenders).realm == realm;
}

// The realm that stands so to it in `tie`, such as `&Relation::vassalage`. Null if none does.
auto* bound_to(auto& realm, Bond Relation::* tie, Bond bond) {
    const auto found = std::ranges::find(realm.abroad.relations, bond, tie);
    return found != realm.abroad.relations.end() ? &*found : nullptr;
}

inline void sway(Relation& relation, double change) {
    relation.opinion = clamp(relation.opinion + change, -1, 1);
}

// It waits at the capital for a ship. Its gold leaves the treasury now.
void post(World& world, Realm& realm, RealmId to, PortId capital, Letter letter);

inline void post(World& world, Realm& realm, const Relation& to, Letter letter) {
    post(world, realm, to.realm, to.repute.capital, std::move(letter));
}

// To everyone else in it.
void post_round(World& world, Realm& realm, const Sides& sides, const Letter& letter);

// Call once its quarrels, truces or sphere have changed, so that its next dispatches say so.
void restate_abroad(const World& world, Realm& realm);

// It has one patron at most, and tells the one that it gives up.
void enter_sphere(World& world, Realm& realm, RealmId patron);

}  // namespace spindrift::sim
