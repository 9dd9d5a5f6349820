#pragma once

#include "sim/systems/players/deck.hpp"

namespace spindrift::sim {

// Of her next level of warehouse, in any port.
double warehouse_price(const Rules& rules, const Player& player);

inline double room_in(const Rules& rules, const Warehouse& warehouse) {
    return warehouse.level * rules.estates.warehouse_room;
}

double stored_in(const Warehouse& warehouse);

}  // namespace spindrift::sim
