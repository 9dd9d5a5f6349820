#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Lays out the sea and its islands, and gives each port its name and size.
void raise_islands(World& world, std::uint32_t count);
// Adds the wild isles, in open waterand after the others, which are as they would be without them.
void raise_wild_isles(World& world);

// Sets an island's harbour, radius and shore from its coast.
void measure_coast(Island& island);
// Gives each port its goods, workshops, people and ruler. Needs the islands to have been indexed.
void settle_ports(World& world);
void launch_first_ships(World& world);

// The steps, in order, that make a patched state whole again.
void enrol_ship(World& world, Slot slot);
void mend_port(World& world, Port& port);
// Mends each, and in a new world also resets what would otherwise be earned: wants, stances, fleets and
// berths.
void mend_ports(World& world);
void place_ship(World& world, const Ship& ship);
void hand_over_ship(World& world, Ship& ship);

}  // namespace spindrift::sim
