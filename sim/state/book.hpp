#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/core/ids.hpp"
#include "sim/core/time.hpp"
#include "sim/state/creed.hpp"
#include "sim/state/goods.hpp"

namespace spindrift::sim {

// What someone saw of a port, and when. A sea holds tens of thousands of these, so figures are kept in a
// byte each; mechanics/books.hpp turns them back into beliefs.
struct Report {
    PortId port;
    EnumArray<Good, std::uint8_t> prices;  // 64ths of the base price; all 0 if nobody went ashore
    Tick priced = 0;
    Tick sighted = 0;
    std::uint8_t danger = 0;  // this and the next two in 255ths
    std::uint8_t prosperity = 0;
    std::uint8_t lawlessness = 0;
    std::uint8_t food = 0;       // eighths of a day
    std::uint8_t crowding = 0;   // 128ths of capacity
    std::uint8_t workshops = 0;  // a bit for each of workshop_goods
    bool haven = false;
    bool festival = false;
    Creed creed{};         // what its people make of a visitation lately ended
    bool hearsay = false;  // told to a ship rather than seen by her, so never passed on
    std::optional<Good> contract;
    bool ruin = false;
    std::uint8_t capacity = 0;  // on the same scale as the stocks; 0 if it was not noted
    bool tallied = false;       // the next two were taken down with the prices
    EnumArray<Good, std::uint8_t>
        stocks;  // what it would sell, and what it would buy: four times the square root of the units
    EnumArray<Good, std::uint8_t> wants;
    RealmId realm;  // whose enemies it was closed to
    SPINDRIFT_FIELDS(port, prices, priced, sighted, danger, prosperity, lawlessness, food, crowding,
                     workshops, haven, festival, creed, hearsay, contract, ruin, capacity, tallied, stocks,
                     wants, realm)
};

// Sorted by port and bounded: the stalest report makes room for a new one.
using Book = std::vector<Report>;

}  // namespace spindrift::sim
