#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/core/time.hpp"
#include "sim/state/countryside.hpp"

namespace spindrift::sim {

using VisitationId = Id<struct VisitationTag>;

inline constexpr Tick ticks_per_step = 15;

// What a finished visitation left with its port.
struct Legacy {
    Creed prevailing{};
    EnumArray<Creed, double> faith;  // how strongly each belief's modifier was laid, from 0 to 1
    double miraculous_food = 0;
    double offered_food = 0;
    bool feast = false;
    SPINDRIFT_FIELDS(prevailing, faith, miraculous_food, offered_food, feast)
};

// Nothing in it changes once it has a legacy.
struct Visitation {
    VisitationId id;
    PortId port;
    PlayerId player;  // none for an admin
    std::string visitor;
    Tick began = 0;
    ashore::Countryside land;
    std::optional<Legacy> legacy;
    SPINDRIFT_FIELDS(id, port, player, visitor, began, land, legacy)
};

// A port that is resting from a visitation, while word of it goes about.
struct Visited {
    Visitation record;
    Tick until = 0;
    std::vector<PortId> heard_at;  // sorted
    SPINDRIFT_FIELDS(record, until, heard_at)
};

// Both lists are in order of id. A record leaves the state when its port's rest is over, so whoever wants it
// for longer copies it out at its `visitation_ended` event.
struct Visitations {
    std::uint32_t begun = 0;
    std::vector<Visitation> running;
    std::vector<Visited> resting;
    SPINDRIFT_FIELDS(begun, running, resting)
};

// Goes ashore at a port for seven days.
struct BeginVisitation {
    static constexpr std::string_view kind = "begin_visitation";
    PlayerId player;
    PortId port;
    SPINDRIFT_FIELDS(player, port)
};

// Works a miracle at a place in the countryside. Nothing has a default, since power never comes back.
struct Cast {
    static constexpr std::string_view kind = "cast";
    PlayerId player;
    PortId port;
    std::optional<MiracleKind> miracle;
    std::optional<double> x;
    std::optional<double> y;
    SPINDRIFT_FIELDS(player, port, miracle, x, y)
};

}  // namespace spindrift::sim
