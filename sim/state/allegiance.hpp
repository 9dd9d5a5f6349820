// Who fights whom. A ship's role is her trade, and says what she does about an enemy; only this says who is
// one.
#pragma once

#include <algorithm>
#include <span>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The colours that a ship or a port flies, or that a report says it does.
struct Allegiance {
    bool black_flag = false;
    PortId port;                    // a merchant's is her home, which is never at war with her
    RealmId realm;                  // none for a neutral
    std::span<const RealmId> foes;  // by the last news that it had

    Allegiance(bool outlawed, PortId of) : black_flag(outlawed), port(of) {}
    Allegiance(const Ship& ship)
        : Allegiance(ship.role == Role::pirate, ship.role == Role::navy ? PortId{} : ship.home) {
        // A pirate has no part in a war, nor has a player without a letter of marque.
        if (black_flag || ship.colours == Colours::truce || (ship.player && ship.colours != Colours::marque))
            return;
        realm = ship.flag.realm;
        foes = ship.foes;
    }
    // An occupied port's guns are spiked, and its quays are open to all.
    Allegiance(const Port& town) : Allegiance(town.is_haven(), town.id) {
        if (town.fealty.occupier) return;
        realm = town.fealty.realm;
        foes = town.fealty.foes;
    }
    Allegiance(const Report& report) : black_flag(report.haven), port(report.port), realm(report.realm) {}
};

// By what the first has heard. The other may know better, or nothing.
inline bool takes_for_enemy(const Allegiance& one, const Allegiance& other) {
    if (one.black_flag || other.black_flag) return one.black_flag != other.black_flag;
    return !one.foes.empty() && (!one.port || one.port != other.port) &&
           std::ranges::count(one.foes, other.realm) > 0;
}

// Enemies fire on each other, and a port is closed to its enemies' ships. One of them is enough to make it
// so.
inline bool hostile(const World& /*world*/, const Allegiance& one, const Allegiance& other) {
    return takes_for_enemy(one, other) || takes_for_enemy(other, one);
}

// Whether each would stand by the other against a pirate, or a pirate against the law.
inline bool same_side(const World& world, const Allegiance& one, const Allegiance& other) {
    return !hostile(world, one, other);
}

// A shot, or a closed harbour, is news of a war.
inline void learn_of_enemy(Ship& ship, RealmId enemy) {
    if (enemy && ship.role != Role::pirate && std::ranges::count(ship.foes, enemy) == 0)
        ship.foes.push_back(enemy);
}

// A warship goes looking for her enemies, and a merchant does not.
inline bool is_warship(const World& world, Slot slot) {
    return world.derived.slot_roles[slot] != SlotRole::merchant;
}

}  // namespace spindrift::sim
