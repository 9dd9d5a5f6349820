// Readings of a port's classes, and the comings and goings that change them.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

inline double size_of(const Port& port, Calling calling) {
    return port.folk.classes[calling].share * port.population;
}

// Over all its people.
template <class Read>
double mean_of(const Port& port, Read read) {
    double sum = 0;
    for (const SocialClass& members : port.folk.classes) sum += members.share * read(members);
    return sum;
}

// A port's disloyalty, shared out by each class's own complaints. The mean of it is 1 less loyalty.
double militancy_of(const Port& port, const SocialClass& members);

// How many of each calling the port has work for.
EnumArray<Calling, double> places_in(const World& world, const Port& port);

// Those who are of the island's own cluster.
Minority natives_of(const World& world, const Port& port);

// The cluster of its capital, or its own if it is free.
std::uint32_t ruling_people(const World& world, const Port& port);
// The share of its people who are not of that cluster, and who do not hold the capital's creed.
double foreign_share(const World& world, const Port& port);
double dissenting_share(const Port& port);
Creed prevailing_creed(const Port& port);

// So much of the port becomes one people, or takes one creed.
void assimilate(const World& world, Port& port, std::uint32_t people, double share);
void convert(Port& port, Creed creed, double share);
void agitate(Port& port, double militancy);

// Makes the shares come to 1 again, once some have been changed.
void level_shares(Port& port);

// Migrants are labourers, and take their people, letters and creed with them.
void embark_migrants(const World& world, Port& port, Ship& ship, double people);
double land_migrants(const World& world, Port& port, Ship& ship);

}  // namespace spindrift::sim
