// What piracy is believed to pay. Nobody knows how many pirates there are, or how they truly fare.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// A raider's day, as someone believes it to be.
struct Returns {
    double loot = 0;   // gold
    double risk = 0;   // of being sunk or taken
    double price = 0;  // that risk in gold, and the honest wage forgone

    // Above 1, piracy pays.
    [[nodiscard]] double lure() const { return loot / price; }
    // The part of the loot that is clear gain.
    [[nodiscard]] double keenness() const { return loot > price ? 1 - price / loot : 0; }
};

Returns believed_returns(const World& world, const Ship& ship);
Returns believed_returns(const World& world, const Port& port);

// From 0, with no word of a robbery, toward 1.
inline double wariness(const Rules& rules, const Rumour& rumour) {
    return rumour.robberies / (rumour.robberies + rules.prey.alarm_robberies);
}

inline void note_robbery(Rumour& rumour, double loot) {
    ++rumour.robberies;
    rumour.loot += loot;
}

// Each comes a little toward the other, and nothing is counted twice.
void swap_rumours(const Rules& rules, Rumour& one, Rumour& other);
// By a day.
void fade(const Rules& rules, Rumour& rumour);

}  // namespace spindrift::sim
