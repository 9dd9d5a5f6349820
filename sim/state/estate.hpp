// What a player owns besides the ship that she stands on.
#pragma once

#include <optional>
#include <vector>

#include "sim/state/hull.hpp"
#include "sim/state/voyage.hpp"

namespace spindrift::sim {

// What the cargo of one good cost her a unit, and where she last bought any.
struct Purchase {
    double price = 0;
    PortId port;
    SPINDRIFT_FIELDS(price, port)
};

using Purchases = EnumArray<Good, Purchase>;

SPINDRIFT_ENUM(Improvement, sails, guns, sheathing)

// What a port's bank will pay if the hull is lost.
struct Cover {
    PortId port;
    double gold = 0;
    Tick until = 0;
    SPINDRIFT_FIELDS(port, gold, until)
};

// Her ownership of one hull.
struct Title {
    double worth = 0;  // the most that a yard gives for it; nothing for the backers' sloop
    EnumArray<Improvement, std::uint32_t> refits;
    std::optional<Cover> cover;
    SPINDRIFT_FIELDS(worth, refits, cover)
};

// A ship of her fleet, under a hired captain.
struct HiredShip {
    ShipId ship;
    Role role{};  // under any other she has been taken, or has turned
    Title title;
    Purchases purchases;
    std::vector<OrderedStop> route;
    std::uint32_t next_stop = 0;
    double purse = 0;  // what her captain keeps aboard
    PortId berth;
    double yard_bill = 0;
    SPINDRIFT_FIELDS(ship, role, title, purchases, route, next_stop, purse, berth, yard_bill)
};

struct Warehouse {
    std::uint32_t level = 0;
    Goods goods;
    Purchases purchases;
    SPINDRIFT_FIELDS(level, goods, purchases)
};

// Hundredths of a workshop.
struct Shareholding {
    std::uint32_t held = 0;
    double paid = 0;  // for each
    SPINDRIFT_FIELDS(held, paid)
};

// All that she has or owes in one port. The gold is in its bank's coin, and this is only her claim.
struct Holding {
    PortId port;
    double deposit = 0;
    double loan = 0;
    Tick loan_due = 0;
    Warehouse warehouse;
    EnumArray<Good, Shareholding> shares;
    SPINDRIFT_FIELDS(port, deposit, loan, loan_due, warehouse, shares)
};

}  // namespace spindrift::sim
