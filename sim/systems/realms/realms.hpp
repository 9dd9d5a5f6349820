#pragma once

#include "sim/state/world.hpp"

#include <span>

namespace spindrift::sim {

// Gives a new sea its realms, with free ports between them and claims on each other's.
void found_first_realms(World& world);
// Makes realms whole again after a scenario. Those that it patched start with every port under orders.
void mend_realms(World& world, std::span<const RealmId> patched);

// With its outcomes. False, and nothing happens, if the realm has it already or is in its respite.
bool start_event(World& world, Realm& realm, const ChanceEvent& event);

// Each port's day as a subject, or as a free port among realms.
void rule_provinces(World& world);
// Each realm's day at its capital.
void rule_realms(World& world);
// A law of the world, which reads the truth.
void review_ranks(World& world);

}  // namespace spindrift::sim
