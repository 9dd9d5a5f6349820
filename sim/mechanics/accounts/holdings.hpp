// What a player has, wherever it lies, and her claims on the ports' banks.
#pragma once

#include <algorithm>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// Null if that ship is not of her fleet.
auto* find_hired(auto& player, ShipId ship) {
    const auto found = std::ranges::find(player.fleet, ship, &HiredShip::ship);
    return found != player.fleet.end() ? &*found : nullptr;
}

// Those of her own ship, or of one of her fleet.
auto& purchases_of(auto& player, const Ship& ship) {
    auto* hired = find_hired(player, ship.handle.id);
    return hired != nullptr ? hired->purchases : player.purchases;
}

auto& title_of(auto& player, const Ship& ship) {
    auto* hired = find_hired(player, ship.handle.id);
    return hired != nullptr ? hired->title : player.title;
}

// Null once she is sunk, or has passed to others.
auto* ship_of(auto& world, const HiredShip& hired) {
    auto* ship = world.find(world.handle_of(hired.ship));
    return ship != nullptr && ship->role == hired.role ? ship : nullptr;
}

// An empty one, if she has nothing there.
const Holding& holding_in(const Player& player, PortId port);
// Opens one if need be.
Holding& open_holding(Player& player, PortId port);
bool has_room_for_holding(const Rules& rules, const Player& player, PortId port);
void close_empty_holdings(Player& player);

// Each moves as much as there is, and returns that.
double pay_in(Player& player, Port& port, double& from, double gold);
double pay_out(Player& player, Port& port, double& into, double gold);
// Changes her claim with no coin moved, so the townsfolk's savings gain or lose as much.
void adjust_deposit(Player& player, Port& port, double change);
void adjust_loan(Player& player, Port& port, double change);

// To her backers and to banks.
double debts_of(const Player& player);
// In her ships and in banks.
double gold_of(const World& world, const Player& player);
// Goods count at what they cost her, or their base price if that is less.
double worth_at_cost(const Rules& rules, const Goods& goods, const Purchases& purchases);
double hulls_worth(const Player& player);
// Her gold, goods, hulls and shares, less her debts.
double worth_of(const World& world, const Player& player);

}  // namespace spindrift::sim
