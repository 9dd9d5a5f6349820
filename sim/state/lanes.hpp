// What is kept of the lanes. The net itself follows from the islands and the plan, and is never saved.
#pragma once

#include <optional>
#include <vector>

#include "sim/core/ids.hpp"
#include "sim/core/maths.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

// A point that the net must reach. Three lanes leave a junction.
struct Pin {
    double x = 0;
    double y = 0;
    bool junction = false;
    SPINDRIFT_FIELDS(x, y, junction)
};

// A port, or a pin by its place in the plan.
struct LinkEnd {
    PortId port;
    std::optional<std::uint32_t> pin;
    SPINDRIFT_FIELDS(port, pin)
};

// A lane that must be laid.
struct LaneLink {
    LinkEnd from;
    LinkEnd to;
    SPINDRIFT_FIELDS(from, to)
};

struct LanePlan {
    std::vector<Pin> pins;
    std::vector<LaneLink> links;
    std::uint32_t reweaves = 0;
    SPINDRIFT_FIELDS(pins, links, reweaves)
};

// Replaces the plan, and lays the lanes afresh.
struct Reweave {
    static constexpr std::string_view kind = "reweave";
    std::vector<Pin> pins;
    std::vector<LaneLink> links;
    SPINDRIFT_FIELDS(pins, links)
};

// The way that a ship is taking to her destination. It means nothing unless her helm is `on_course`.
struct Course {
    std::vector<Vec2> waypoints;  // still to be passed, the next first; the destination is not among them
    Vec2 destination;
    SPINDRIFT_FIELDS(waypoints, destination)
};

// A stretch of lane on which a raider has sighted merchants.
struct Haunt {
    Vec2 point;
    double sails = 0;  // as of `seen`, fading since
    Tick seen = 0;
    ShipId last;  // so that one long chase counts once
    SPINDRIFT_FIELDS(point, sails, seen, last)
};

}  // namespace spindrift::sim
