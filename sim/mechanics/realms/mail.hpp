// Orders, returns and tribute ride in whatever friendly hull is bound their way.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// She shows her colours, sees the port's, lands what is addressed there and takes on what she can carry
// onward.
void exchange_mail(World& world, Ship& ship, Port& port);
// She leaves home under its flag, fitted out as it knows how, with the mail for her stops.
void clear_for_sea(World& world, Ship& ship, Port& home);
// Where her home needs a packet sent, if anywhere, and whether it has waited far too long.
struct PacketCall {
    PortId port;
    bool overdue = false;
};
PacketCall packet_wanted(const World& world, const Port& home, const Ship& ship);

// The capital to which her home has the oldest letter waiting, if any.
PortId letter_waiting(const World& world, const Port& home);

// Nothing that she carries will be delivered. Its gold goes into `purse`.
void lose_mail(World& world, Ship& ship, double& purse, Cause cause, const Ship* taken_by = nullptr);

// Exchanges orders and a return with no ship and no delay: for the capital itself, and in making a world.
void confer(World& world, Realm& realm, Port& port);

}  // namespace spindrift::sim
