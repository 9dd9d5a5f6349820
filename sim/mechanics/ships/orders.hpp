// Every captain, of any flag, moves her ship by giving one of these. Only the mover changes a velocity.
#pragma once

#include <optional>

#include "sim/state/world.hpp"

namespace spindrift::sim {

struct Order {
    Activity activity;
    Decision why;
};

// A rung of a ladder gives an order, or leaves the matter to the rungs below it.
using Verdict = std::optional<Order>;

template <class Ladder, class Outlook>
Verdict first_match(const Ladder& ladder, const Outlook& outlook) {
    for (const auto& rung : ladder) {
        if (Verdict verdict = rung(outlook)) return verdict;
    }
    return std::nullopt;
}

void give_order(World& world, Ship& ship, const Order& order);
// Sets the helm from her activity again, because her quarry has moved or her rig has changed.
void follow_order(World& world, Ship& ship);

// In units a second, with the wind abeam.
double best_speed(const Rules& rules, const Ship& ship);
// Whether she has reached the circle on which she blockades, patrols or besieges.
bool on_station(const World& world, const Ship& ship, PortId port, double range);

}  // namespace spindrift::sim
