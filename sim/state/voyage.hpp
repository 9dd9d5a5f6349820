#pragma once

#include <vector>

#include "sim/state/decision.hpp"
#include "sim/state/goods.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Side, sell, buy, give)

struct Deal {
    PortId port;
    Good good{};
    Side side{};
    Reason reason{};
    double quantity = 0;
    double believed_price = 0;
    Tick priced = -1;  // when the price that she believes was seen; -1 if it is a guess
    double done = 0;   // the quantity that changed hands, once she has called
    double found_price = 0;
    SPINDRIFT_FIELDS(port, good, side, reason, quantity, believed_price, priced, done, found_price)
};

// Why a stop was given up.
SPINDRIFT_ENUM(Setback, none, plundered, black_flag, chased_home, out_of_victuals, unrecorded, blockade, war)

struct Stop {
    PortId port;
    Reason reason{};
    bool lands_migrants = false;
    bool turned_away = false;
    Setback given_up = Setback::none;
    SPINDRIFT_FIELDS(port, reason, lands_migrants, turned_away, given_up)
};

struct OrderedDeal {
    Good good{};
    double quantity = 0;
    SPINDRIFT_FIELDS(good, quantity)
};

struct OrderedStop {
    PortId port;
    std::vector<OrderedDeal> sell;
    std::vector<OrderedDeal> buy;
    SPINDRIFT_FIELDS(port, sell, buy)
};

// A round trip from home. With no stops left she is homeward bound, or there.
struct Voyage {
    Decision plan;  // the first rung that fired, with the profit expected
    std::vector<Stop> stops;
    std::vector<Deal> deals;
    std::uint32_t next_stop = 0;  // she has called at those before it, or given them up
    Tick departed = 0;
    double outlay = 0;  // the purse, and the cargo at home prices
    bool plundered = false;
    SPINDRIFT_FIELDS(plan, stops, deals, next_stop, departed, outlay, plundered)
};

}  // namespace spindrift::sim
