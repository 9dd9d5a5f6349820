// Who fights whom. A ship's role is her trade, and says what she does about an enemy; only this says who is
// one.
#pragma once

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The colours that a ship or a port flies, or that a report says it does.
struct Allegiance {
    bool black_flag = false;
    PortId port;  // a ship's is her home

    Allegiance(bool outlawed, PortId of) : black_flag(outlawed), port(of) {}
    Allegiance(const Ship& ship) : Allegiance(ship.role == Role::pirate, ship.home) {}
    Allegiance(const Port& town) : Allegiance(town.is_haven(), town.id) {}
    Allegiance(const Report& report) : Allegiance(report.haven, report.port) {}
};

// Enemies fire on each other, and a port is closed to its enemies' ships. The order makes no difference.
inline bool hostile(const World& /*world*/, Allegiance one, Allegiance other) {
    return one.black_flag != other.black_flag;
}

// Whether each would stand by the other. Nobody in this sea is neutral.
inline bool same_side(const World& world, Allegiance one, Allegiance other) {
    return !hostile(world, one, other);
}

// A warship goes looking for her enemies, and a merchant does not.
inline bool is_warship(const World& world, Slot slot) {
    return world.derived.slot_roles[slot] != SlotRole::merchant;
}

}  // namespace spindrift::sim
