// Realms among realms.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Laws of the world, which read the truth: war score, flashpoints and the heat of crises.
void review_strife(World& world);

// Ends a war, or strikes out a part of one, as soon as it has no sense.
void keep_wars_valid(World& world);

// Scores, ranks and great powers, likewise.
void rank_realms(World& world);

// A capital reads the letters that have landed.
void open_letters(World& world, Realm& realm);

// Its day: what it has heard of other realms and of its wars, and what it owes.
void tend_papers(World& world, Realm& realm);

// Its day of paying for its ships and companies, and of giving up those that are overdue.
void keep_forces(World& world, Realm& realm);

}  // namespace spindrift::sim
