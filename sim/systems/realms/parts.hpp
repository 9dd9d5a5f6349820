// What the files of this folder ask of each other.
#pragma once

#include "sim/state/world.hpp"
#include "sim/systems/realms/abroad/abroad.hpp"

namespace spindrift::sim {

// allegiance.cpp
void mind_allegiance(World& world, Port& port);
void weigh_allegiance(World& world, Port& port);
// The realm that a port would most like to belong to, by what it has seen, and how much.
struct Suitor {
    Realm* realm = nullptr;
    double pull = 0;
};
Suitor best_suitor(World& world, const Port& port);
void join_realm(World& world, Port& port, Realm& realm, Cause cause);
// Under the form of government that most appeals, among leagues or among the others.
Realm& raise_realm(World& world, Port& capital, bool as_league);

// cessions.cpp
void mind_cessions(World& world, Port& port);
void pass_to_conqueror(World& world, Port& port, RealmId conqueror);

// unrest.cpp
void stir_movements(World& world, Port& port);
void muster_faction(World& world, Port& port);
void press_demands(World& world, Port& port);
void breed_crime(World& world, Port& port);
void yield_to_rebels(World& world, Realm& realm);

// capitals.cpp
void take_stock(World& world, Realm& realm);

// Has its capital hear what it has just ordained.
void sit(World& world, Realm& realm);

// purse.cpp, politics.cpp, learning.cpp and succession.cpp
void keep_purse(World& world, Realm& realm);
void hold_elections(World& world, Realm& realm);
void seat_upper_house(const World& world, Realm& realm);
void pursue_research(World& world, Realm& realm);
void invent_and_forget(World& world, Realm& realm);
// Either may end the realm.
void age_ruler(World& world, Realm& realm);
void weigh_future(World& world, Realm& realm);

}  // namespace spindrift::sim
