#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Admirals command their squadrons, and a warship in none makes for her capital and lies there.
void command_navies(World& world);

// Battles, sieges and the daily life of companies.
void campaign_ashore(World& world);

// Warships go up on their slips.
void work_dockyards(World& world);

// A law of the world: who leads each race for an empty island.
void judge_races(World& world);

}  // namespace spindrift::sim
