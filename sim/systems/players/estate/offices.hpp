// A commission, a magistracy, a haven and a throne. Whoever bears her name there is an ordinary ruler, whom
// voters and rebels treat as any other.
#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

struct OfficeTerms {
    double name_needed = 0;
    double name = 0;  // hers, as it counts for that office in that port
    double price = 0;
};
OfficeTerms terms_of_office(const World& world, const Player& player, const Port& port, Post post);
// A day's. A haven's lord has a cut of its loot instead.
double pay_of_office(const Rules& rules, Post post);

// Notices if she has lost her office, and keeps a commission in force.
void attend_to_office(World& world, Player& player);
// A day's, into her account there.
void draw_pay(World& world, Player& player);
// If she still holds it, a successor is found.
void leave_office(World& world, Player& player);
void rename_in_office(World& world, const Player& player);

}  // namespace spindrift::sim
