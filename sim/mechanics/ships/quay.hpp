// What happens whenever a ship lies at a port, whatever she came for.
#pragma once

#include <functional>

#include "sim/mechanics/ports/market.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

inline bool is_own_dock(const Ship& ship, const Port& port) {
    return ship.role == Role::pirate ? port.is_haven() : ship.home == port.id && !port.is_haven();
}

inline double crew_food_days(const Rules& rules, const Ship& ship) {
    return (ship.stores[Good::food] + ship.cargo[Good::food]) / rules.crews.food_per_day;
}

// News, word of other ships, complaints and contagion come ashore and go aboard.
void arrive(World& world, Ship& ship, Port& port);

// When a ship that comes in now will be ready to leave: later if she was chased in.
Tick end_of_stay(const World& world, const Ship& ship);

// Makes her next stop, where she is moored, and returns it. Whoever keeps her purse settles each of its
// deals, purchases last, on the terms that she found when she came in.
const Stop& make_stop(World& world, Ship& ship, Port& host,
                      const std::function<void(Deal&, const Terms&)>& settle);
// A host thinks the better of a caller's home for the trade, and for any goodwill that she has earned
// besides.
void credit_home(World& world, const Ship& ship, Port& host, double traded, double goodwill = 0);

// What a port will sell toward a ship's stores, and for how much a unit.
double spare_stores(const Rules& rules, const Port& port, Good good);
double chandlers_price(const Rules& rules, const Port& port, Good good);

// Brings one of her stores up to a level: free at her own dock, and bought anywhere else or by a player.
void top_up(World& world, Ship& ship, Port& port, Good good, double level);
// Food, ale and slops for so many days, and spare timber and canvas.
void victual(World& world, Ship& ship, Port& port, double for_days);

// Lands her gold, cargo and passengers.
void discharge(Ship& ship, Port& port, Flow goods_flow, Flow gold_flow);
// Enters her in the voyage ledger as at home. Returns whether she was in it already.
bool check_in(std::vector<FleetEntry>& ledger, const Ship& ship);

inline bool check_in(Port& home, const Ship& ship) {
    return check_in(home.fleet, ship);
}
// Enters her as away, and due back after so long.
void check_out(const World& world, Port& home, const Ship& ship, Tick expected);

void raise_danger(Port& port, double amount);
void post_bounty(World& world, Port& port, Ship& pirate, double gold);

}  // namespace spindrift::sim
