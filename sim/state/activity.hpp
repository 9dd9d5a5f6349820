// What a ship is doing. The `kind` of each is her `state` in the API.
#pragma once

#include <variant>

#include "sim/core/ids.hpp"
#include "sim/core/maths.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

struct Idle {
    static constexpr std::string_view kind = "idle";
    Tick until = 0;
    SPINDRIFT_FIELDS(until)
};

struct Trading {
    static constexpr std::string_view kind = "trading";
    Tick until = 0;
    SPINDRIFT_FIELDS(until)
};

struct Sheltering {
    static constexpr std::string_view kind = "sheltering";
    Tick until = 0;
    SPINDRIFT_FIELDS(until)
};

struct Sailing {
    static constexpr std::string_view kind = "sailing";
    PortId port;
    SPINDRIFT_FIELDS(port)
};

struct Cruising {
    static constexpr std::string_view kind = "cruising";
    Vec2 point;
    SPINDRIFT_FIELDS(point)
};

struct Fleeing {
    static constexpr std::string_view kind = "fleeing";
    ShipHandle from;
    PortId refuge;  // none if she simply runs
    Tick until = 0;
    SPINDRIFT_FIELDS(from, refuge, until)
};

struct Chasing {
    static constexpr std::string_view kind = "chasing";
    ShipHandle quarry;
    Tick since = 0;
    SPINDRIFT_FIELDS(quarry, since)
};

// Keeping a foe in sight and out of range.
struct Shadowing {
    static constexpr std::string_view kind = "shadowing";
    ShipHandle quarry;
    SPINDRIFT_FIELDS(quarry)
};

struct Assisting {
    static constexpr std::string_view kind = "assisting";
    ShipHandle stricken;
    SPINDRIFT_FIELDS(stricken)
};

struct Blockading {
    static constexpr std::string_view kind = "blockading";
    PortId port;
    Tick until = 0;
    SPINDRIFT_FIELDS(port, until)
};

struct Raiding {
    static constexpr std::string_view kind = "raiding";
    PortId port;
    SPINDRIFT_FIELDS(port)
};

struct Patrolling {
    static constexpr std::string_view kind = "patrolling";
    PortId port;
    Tick until = 0;
    SPINDRIFT_FIELDS(port, until)
};

struct Besieging {
    static constexpr std::string_view kind = "besieging";
    PortId port;
    SPINDRIFT_FIELDS(port)
};

struct HoveTo {
    static constexpr std::string_view kind = "hove_to";
    Tick until = 0;
    SPINDRIFT_FIELDS(until)
};

struct Adrift {
    static constexpr std::string_view kind = "adrift";
    Tick until = 0;
    SPINDRIFT_FIELDS(until)
};

struct Mutinous {
    static constexpr std::string_view kind = "mutinous";
    SPINDRIFT_NO_FIELDS
};

// On a course that a player has set, perhaps with her guns laid on another ship.
struct Steering {
    static constexpr std::string_view kind = "steering";
    Vec2 course{1, 0};
    double sail = 1;  // the share of her canvas that is set
    ShipHandle quarry;
    SPINDRIFT_FIELDS(course, sail, quarry)
};

struct Escorting {
    static constexpr std::string_view kind = "escorting";
    ShipHandle charge;
    SPINDRIFT_FIELDS(charge)
};

// Astern of the next ship in a squadron's line.
struct InLine {
    static constexpr std::string_view kind = "in_line";
    ShipHandle ahead;
    SPINDRIFT_FIELDS(ahead)
};

// Standing in to put people ashore by boat, or to take them off.
struct Landing {
    static constexpr std::string_view kind = "landing";
    PortId port;
    SPINDRIFT_FIELDS(port)
};

using Activity = std::variant<Idle, Trading, Sheltering, Sailing, Cruising, Fleeing, Chasing, Shadowing,
                              Assisting, Blockading, Raiding, Patrolling, Besieging, HoveTo, Adrift, Mutinous,
                              Steering, Escorting, InLine, Landing>;

}  // namespace spindrift::sim
