// The pilot book, the lanes and routes over them.
#pragma once

#include "protocol/views/parts.hpp"
#include "protocol/words/pilotage.hpp"
#include "sim/lanes/routing.hpp"
#include "sim/lanes/runs.hpp"

namespace spindrift::protocol {

struct PointerView {
    const sim::World& world;
    std::string (*tell)(const sim::World&, const sim::Pointer&) = nullptr;
    const sim::Pointer& pointer;
    SPINDRIFT_VIEW(Pointer)
    FIELD(direction) { return pointer.direction; }
    FIELD(port) { return mention(world, pointer.port).value(); }
    FIELD(distance) { return rounded(pointer.distance, 0); }
    FIELD(text) { return tell(world, pointer); }
};

struct ExitView {
    sim::Exit exit;
    SPINDRIFT_VIEW()
    FIELD(direction) { return exit.direction; }
    FIELD(terrain, "Of the cell beyond") { return exit.terrain; }
    FIELD(open) { return exit.open; }
    FIELD(lane) { return exit.lane; }
};

struct CellView {
    const sim::Waters& waters;
    sim::Cell cell = 0;
    SPINDRIFT_VIEW()
    FIELD(column) { return waters.column_of(cell); }
    FIELD(row) { return waters.row_of(cell); }
};

// For the cell that holds a point. The page, the API and the terminal are all given this.
struct PilotEntryView {
    const sim::World& world;
    sim::Vec2 point;
    const sim::Waters& waters = *world.derived.waters;
    sim::PilotEntry entry = sim::describe(world, waters.cell_at(point));
    SPINDRIFT_VIEW(PilotEntry)
    FIELD(cell) { return CellView{waters, entry.cell}; }
    FIELD(x) { return waters.centre(entry.cell).x; }
    FIELD(y) { return waters.centre(entry.cell).y; }
    FIELD(title) { return pilot_title(world, entry); }
    FIELD(region) { return region_name(world.state.seed, entry.region); }
    FIELD(terrain) { return entry.terrain; }
    FIELD(prose) { return pilot_prose(world, entry); }
    FIELD(port, "Whose harbour or land it is") { return mention(world, entry.port); }
    FIELD(exits) { return each<ExitView>(entry.exits); }
    FIELD(signposts) { return each<PointerView>(entry.signposts, world, &signpost_text); }
    FIELD(landmarks) { return each<PointerView>(entry.landmarks, world, &landmark_text); }
};

struct WaypointView {
    sim::Waypoint waypoint;
    SPINDRIFT_VIEW()
    FIELD(x) { return rounded(waypoint.point.x, 1); }
    FIELD(y) { return rounded(waypoint.point.y, 1); }
    FIELD(by_lane, "Whether the leg that ends here follows a lane") { return waypoint.by_lane; }
};

struct RouteView {
    sim::Route route;
    SPINDRIFT_VIEW(Route)
    FIELD(length) { return rounded(route.length, 0); }
    FIELD(lane_length) { return rounded(route.lane_length, 0); }
    FIELD(waypoints) { return each<WaypointView>(route.waypoints); }
};

struct PinView {
    sim::Pin pin;
    SPINDRIFT_VIEW(Pin)
    FIELDS_OF() { return pin; }
};

struct PinEndView {
    std::uint32_t pin = 0;
    SPINDRIFT_VIEW()
    FIELD(pin, "Its place in pins, from 0") { return pin; }
};

struct PortEndView {
    sim::PortId port;
    SPINDRIFT_VIEW()
    FIELD(port) { return port.value; }
};

inline std::variant<PinEndView, PortEndView> link_end(const sim::LinkEnd& end) {
    if (end.pin) return PinEndView{*end.pin};
    return PortEndView{end.port};
}

struct LaneLinkView {
    sim::LaneLink link;
    SPINDRIFT_VIEW(LaneLink)
    FIELD(from) { return link_end(link.from); }
    FIELD(to) { return link_end(link.to); }
};

inline double lane_coverage(const sim::Waters& waters) {
    return rounded(static_cast<double>(waters.lane_cells) / waters.water_cells, 4);
}

struct LanesView {
    const sim::World& world;
    const sim::Waters& waters = *world.derived.waters;
    SPINDRIFT_VIEW(Lanes, "The size of the net, and the plan that it was woven from")
    FIELD(cell_size) { return sim::cell_size; }
    FIELD(columns) { return waters.columns; }
    FIELD(rows) { return waters.rows; }
    FIELD(water_cells) { return waters.water_cells; }
    FIELD(lane_cells) { return waters.lane_cells; }
    FIELD(coverage) { return lane_coverage(waters); }
    FIELD(reweaves) { return world.state.lanes.reweaves; }
    FIELD(pins) { return each<PinView>(world.state.lanes.pins); }
    FIELD(links) { return each<LaneLinkView>(world.state.lanes.links); }
};

struct DraftIslandView {
    const sim::World& world;
    const sim::Port& port;
    SPINDRIFT_VIEW(DraftIsland)
    FIELDS_OF() { return mention(world, port.id).value(); }
    FIELD(x) { return rounded(world.island(port.id).position.x, 0); }
    FIELD(y) { return rounded(world.island(port.id).position.y, 0); }
    FIELD(coast) {
        return each(world.island(port.id).coast, [](float reach) { return rounded(reach, 1); });
    }
};

struct DraftView {
    sim::World world;
    SPINDRIFT_VIEW(Draft, "Every island and lane of a sea, for the chart editor")
    FIELD(seed) { return std::to_string(world.state.seed); }
    FIELD(width) { return world.state.size.x; }
    FIELD(height) { return world.state.size.y; }
    FIELD(coverage) { return lane_coverage(*world.derived.waters); }
    FIELD(ports) {
        return each<DraftIslandView>(std::span(world.state.ports).first(world.state.first_ports()), world);
    }
    FIELD(wild_isles) {
        return each<DraftIslandView>(std::span(world.state.ports).last(world.state.wild_isles), world);
    }
    FIELD(lanes, "Straight stretches, each as the x and y of one end and then of the other") {
        const sim::Waters& waters = *world.derived.waters;
        const auto last = static_cast<sim::Cell>(waters.lanes.size() - 1);
        return each(lane_runs(waters, 0, last), [&](const sim::LaneRun& run) {
            const sim::Vec2 from = waters.centre(run.from);
            const sim::Vec2 to = waters.centre(run.to);
            return std::array{from.x, from.y, to.x, to.y};
        });
    }
};

}  // namespace spindrift::protocol
