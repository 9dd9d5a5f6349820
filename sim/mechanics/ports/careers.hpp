// Where captains and rulers come from, and how they learn.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

Captain new_captain(World& world);
// Bolder and more practised than an honest one, though far from all alike.
Captain new_pirate_captain(World& world);

Sovereign new_sovereign(World& world);

// Ages someone by a day. Returns whether it was their last.
bool dies_of_age(const World& world, PersonId person, double& age);

// Seats a new magistrate, with an agenda to suit the island. The caller has dealt with any hoard.
void seat_magistrate(World& world, Port& port);
void seat_pirate_lord(World& world, Port& port);
// Makes the port want what its ruler's agenda calls for.
void apply_agenda(World& world, Port& port);

void learn(double& skill, double experience, double scale);
// Announces a rise in rank.
void train(World& world, Ship& ship, double Captain::* skill, double experience);

// Whether someone who took office at `since` has served their time, which varies about the mean.
bool served_out(const World& world, PersonId person, Tick since, double mean_days);

}  // namespace spindrift::sim
