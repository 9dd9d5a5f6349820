// War score. The world reckons it from the truth, and each capital from what it has been told.
#pragma once

#include <functional>

#include "sim/state/world.hpp"

namespace spindrift::sim {

constexpr double sign_of(Camp camp) {
    return camp == Camp::attackers ? 1 : -1;
}

// From -100 to 100.
inline double score_for(const Reckoning& reckoning, Camp camp) {
    return sign_of(camp) * clamp(reckoning.battles + reckoning.occupation + reckoning.ticking, -100, 100);
}

void add_battle_score(const Rules& rules, Reckoning& reckoning, Camp camp, double score);

// What holding it is worth, against its realm's other ports.
double worth_in_war(const EnumArray<Work, std::uint32_t>& levels, std::size_t workshops, bool claimed,
                    bool capital);

// The port that must be held for it. With none, its camp must lead in battles and occupation.
PortId objective_of(const WarGoal& goal, const Sides& sides);

// A day of time's score. `is_taken` says whether a camp occupies a port.
void tick_goals(const Rules& rules, Sides& sides, Reckoning& reckoning, Tick age,
                const std::function<bool(Camp, PortId)>& is_taken);

// Damage between two realms' warships, or the loss of one. Neither counts unless they are truly at war.
void note_harm(World& world, const Ship& from, const Ship& to, double harm);
void note_ship_lost(World& world, const Ship& victor, const Ship& beaten);

// Gives it to the side that suffered less, and returns the victor's war score. Prestige changes hands.
double decide_battle(World& world, Battle& battle, std::optional<Camp> victor = {});

// Scores it, tells the squadrons that fought it, and announces it.
void close_sea_battle(World& world, War& war, Battle& battle);

// By the war's camps. Only the latest are kept.
void record_battle(World& world, War& war, const Battle& battle);

}  // namespace spindrift::sim
