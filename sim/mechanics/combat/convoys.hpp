// Merchants bound for one port keep company at the pace of the slowest, and a warship may escort them.
#pragma once

#include "sim/mechanics/ships/orders.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim {

inline bool in_convoy(const Ship& one, const Ship& other) {
    return one.convoy.commodore && one.convoy.commodore == other.convoy.commodore;
}

// A merchant on passage joins those about her if she is wary, and sets her pace by them. Alone, she sails on.
void keep_company(World& world, Ship& merchant);

// The rung that warships share: near the port that she guards, she sees any convoy that has no escort into
// its harbour.
Verdict escort_convoy(const World& world, const Ship& ship, PortId guarded);

// What the others of a ship's convoy add to her, counting those near enough to help.
struct Consorts {
    double strength = 0;
    std::uint32_t sails = 0;
    const Ship* escort = nullptr;
};
Consorts company_of(const World& world, const Ship& ship);

}  // namespace spindrift::sim
