// Setting out from home and coming back to it, whoever planned the voyage.
#pragma once

#include "sim/mechanics/ships/orders.hpp"

namespace spindrift::sim {

// Loads the cargo, purse, passengers, victuals and guns from her home, where she must be moored, and sails.
void begin_voyage(World& world, Ship& ship, Voyage voyage, double purse, double migrants);
// Where she is to call next, or none if she has no call left to make.
inline PortId next_call(const Ship& ship) {
    const Voyage& voyage = ship.voyage;
    return voyage.next_stop < voyage.stops.size() ? voyage.stops[voyage.next_stop].port : PortId{};
}
// The next stop, or home.
Order next_leg(const World& world, const Ship& ship);
// She will make none of the calls that are left.
void give_up_voyage(Voyage& voyage, Setback why);
// Lands what she has brought, and tells the port how she was received.
void end_voyage(World& world, Ship& ship, Port& home);

// She is home, with no call left to make.
bool voyage_is_over(const World& world, const Ship& ship);

double yards_price(const World& world, const Port& yard, const Ship& buyer, HullClass hull_class);

struct HullOffer {
    HullClass hull_class{};
    double price = 0;
    bool affordable = false;
};

// The largest hull that the gold sent for it will buy at the yard, or else the smallest.
HullOffer hull_on_offer(const World& world, const Ship& buyer, const Deal& deal);

// A lawful ship whose home has fallen, or is a ruin, takes the nearest that she believes lawful.
void seek_new_home(World& world, Ship& ship, Cause cause);

}  // namespace spindrift::sim
