#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "sim/state/voyage.hpp"

namespace spindrift::sim {

struct OrderedDeal {
    Good good{};
    double quantity = 0;
    SPINDRIFT_FIELDS(good, quantity)
};

struct OrderedStop {
    PortId port;
    std::vector<OrderedDeal> sell;  // loaded from her home's stock
    std::vector<OrderedDeal> buy;   // paid for from her home's treasury
    SPINDRIFT_FIELDS(port, sell, buy)
};

// Sends a merchant that lies at home on a voyage of the sender's choosing.
struct SetVoyage {
    static constexpr std::string_view kind = "set_voyage";
    ShipId ship;
    std::vector<OrderedStop> stops;
    SPINDRIFT_FIELDS(ship, stops)
};

using Intent = std::variant<SetVoyage>;

SPINDRIFT_ENUM(RefusalCode, unknown_ship, unknown_port, not_a_merchant, not_at_home, bad_stops, bad_quantity,
               not_cargo, not_enough_stock, hold_too_small)

// Why an intent cannot be carried out. Words are made from this at the edge.
struct Refusal {
    RefusalCode code{};
    std::string_view field;  // the part of the intent at fault
    double limit = 0;        // the most that would have been allowed, where that applies
};

}  // namespace spindrift::sim
