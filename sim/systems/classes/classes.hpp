#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

void tend_classes(World& world);
// For the ports of realms that have only now been set up.
void form_opinions(World& world);

// Its parts. Each day: wages, taxes, needs and savings, and what each class has to complain of.
void hold_market_day(World& world, Port& port);
// Pays out what the workshops have made into the day's incomes, and hires or turns off their hands.
void settle_workshops(World& world, Port& port);
void carry_on_projects(World& world, Port& port);
void hear_complaints(const World& world, Port& port);
// Each month: who people are, what they believe, and what the rich do with their savings.
void change_lives(World& world, Port& port);
void change_minds(const World& world, Port& port);
void weigh_ventures(World& world, Port& port);

}  // namespace spindrift::sim
