// How wars and crises end. A treaty is made where it is signed, and each capital keeps its part of it when
// the news comes.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// `signer`, if any, keeps its part now and writes to the rest. The reference to the war does not outlive
// this.
void end_war(World& world, War& war, Cause how, const std::vector<WarGoal>& terms, Realm* signer);

// One that does not lead it makes its own peace, which `signer` has just agreed to.
void leave_war(World& world, War& war, RealmId leaver, Realm* signer);

// Any outcome but war.
void settle_crisis(World& world, Crisis& crisis, Cause outcome, Realm* signer);

// A letter of kind `treaty`. It does nothing if the capital has closed that quarrel already.
void honour(World& world, Realm& realm, const Letter& treaty);

// What a capital sends to one that writes of a war which is over, or which one of them has left.
Letter copy_of_treaty(const World& world, const Quarrel& brief, RealmId asker, RealmId own);

// The realm's ports in that cluster, its capital apart, pass to another realm or else become a new one.
void cede_cluster(const World& world, Realm& realm, PortId port, RealmId to, RealmId liege = {});

// The most wars, or crises, that are kept once they have ended.
std::size_t most_kept(const World& world);

}  // namespace spindrift::sim
