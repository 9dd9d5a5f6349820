#pragma once

#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::sim {

Order chase(const World& world, const Ship& ship, const Ship& quarry, const Decision& why);
Order break_off(const World& world, const Ship& ship, const Ship& foe);
// A chase that has gone on so long without a shot is given up, and she seeks no other for a while.
void tire_of_chase(const World& world, Ship& ship, double patience_seconds);

// What a fighting ship at sea does next.
Order pirate_order(const World& world, const Ship& ship);
Order privateer_order(const World& world, const Ship& ship);

// What a raider's or a hunter's ladder will read: her own records, and then what they point to.
void fetch_warship(const World& world, Slot slot);
void fetch_horizon(const World& world, Slot slot);

}  // namespace spindrift::sim
