// A port's capacity is earned: what its works cost and give, and how they rise and fall.
#pragma once

#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::sim {

inline double level_of(const Port& port, Work work) {
    return port.works[work].level;
}

// Its cleared land, against what the first settlers had. A ruin keeps a little.
inline double cleared_share(const Port& port) {
    return (level_of(port, Work::land) + 0.5) / (first_clearing + 0.5);
}

inline double fortification(const Rules& rules, const Port& port) {
    return 1 + rules.building.fort_strength * level_of(port, Work::fort);
}

inline double dockyard_pace(const Rules& rules, const Port& port) {
    return 1 + rules.building.dockyard_speed * level_of(port, Work::dockyard);
}

// The next level's cost against the first's.
double dearness_of(const Rules& rules, const Port& port, Work work);
double next_level_cost(const Rules& rules, const Port& port, Work work);
double upkeep_of(const Rules& rules, const Port& port, Work work);  // a day

double cost_to_finish(const World& world, const Port& port, Work work);
// Uses up the timber and iron for a share of a job, or for as much of it as there is. Returns that share.
double use_materials(World& world, Port& port, double wood, double iron, double share);
// Spends up to so much of the port's gold on its next level, and returns what it spent.
double advance_work(World& world, Port& port, Work work, double gold);

// Land carries the island's capacity with it.
void set_level(Port& port, Work work, std::uint32_t level);
// It loses a level once its decay is whole, and the port is a ruin if that was the last of its land.
void wear_down(World& world, Port& port, Work work, double decay, Cause cause);
// A raid or a rising does harm to one of its works.
void sack(World& world, Port& port, Cause cause, double force = 1);

// A ruin or a wild isle becomes a town, under a new magistrate.
void clear_land(World& world, Port& ruin, std::uint32_t levels);
void resettle(World& world, Port& ruin, const Ship& settlers);

}  // namespace spindrift::sim
