#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// The parts of an Event, as the system that saw it has them to hand.
struct Facts {
    const Port* port = nullptr;
    const Port* other_port = nullptr;
    const Ship* ship = nullptr;
    const Ship* other_ship = nullptr;
    std::optional<Keeper> former;
    Cause cause = Cause::none;
    std::optional<Good> good;
    double amount = 0;
    double gold = 0;
    std::string_view subject;
    std::vector<Party> others;
    const Realm* realm = nullptr;
    const Realm* other_realm = nullptr;
    const War* war = nullptr;
    const Crisis* crisis = nullptr;
    std::optional<Keeper> leader;
    std::optional<Keeper> other_leader;
};

Keeper keeper_of(const Port& port);
Keeper keeper_of(const Ship& ship);
Keeper keeper_of(const Realm& realm);

inline Keeper keeper_of(const Leader& leader, Office office) {
    return {leader.id, leader.name, office};
}
inline std::optional<Keeper> keeper_of(const std::optional<Leader>& leader, Office office) {
    return leader ? std::optional(keeper_of(*leader, office)) : std::nullopt;
}
inline std::optional<Keeper> leader_of(const Force& force, Office office) {
    return force.leader_id ? std::optional(Keeper{force.leader_id, force.leader, office}) : std::nullopt;
}

// It happens where the ship is, or else at the port, or else at the capital. The result is good until the
// next announcement.
Event& announce(World& world, EventKind kind, const Facts& facts);

}  // namespace spindrift::sim
