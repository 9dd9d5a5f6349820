#include "protocol/views/pilot.hpp"

#include <functional>

#include "protocol/views/json_text.hpp"
#include "protocol/words/pilotage.hpp"
#include "sim/lanes/routing.hpp"
#include "sim/lanes/runs.hpp"

namespace spindrift::protocol {
namespace {

JsonText named(const sim::World& world, sim::PortId port) {
    return port ? JsonText::object({{"id", port}, {"name", world.port(port).name}}) : JsonText();
}

JsonText pointers(const sim::World& world, const std::vector<sim::Pointer>& all,
                  std::string (*tell)(const sim::World&, const sim::Pointer&)) {
    return array_of(all, [&](const sim::Pointer& pointer) {
        return JsonText::object({{"direction", pointer.direction},
                                 {"port", named(world, pointer.port)},
                                 {"distance", rounded(pointer.distance)},
                                 {"text", tell(world, pointer)}});
    });
}

JsonText exit_json(const sim::Exit& exit) {
    return JsonText::object(
        {{"direction", exit.direction}, {"terrain", exit.terrain}, {"open", exit.open}, {"lane", exit.lane}});
}

JsonText pin_json(const sim::Pin& pin) {
    return JsonText::object({{"x", pin.x}, {"y", pin.y}, {"junction", pin.junction}});
}

JsonText link_json(const sim::LaneLink& link) {
    const auto end = [](const sim::LinkEnd& at) {
        return at.pin ? JsonText::object({{"pin", *at.pin}}) : JsonText::object({{"port", at.port}});
    };
    return JsonText::object({{"from", end(link.from)}, {"to", end(link.to)}});
}

JsonText island_json(const sim::World& world, const sim::Port& port) {
    const sim::Island& island = world.island(port.id);
    return named(world, port.id)
        .add({{"x", rounded(island.position.x)},
              {"y", rounded(island.position.y)},
              {"coast", array_of(island.coast, [](float reach) { return rounded(reach, 1); })}});
}

double coverage_of(const sim::Waters& waters) {
    return rounded(static_cast<double>(waters.lane_cells) / waters.water_cells, 4);
}

}  // namespace

std::string pilot_json(const sim::World& world, sim::Vec2 point) {
    const sim::Waters& waters = *world.derived.waters;
    const sim::Cell cell = waters.cell_at(point);
    const sim::PilotEntry entry = sim::describe(world, cell);
    return JsonText::object({{"cell", JsonText::object({{"column", waters.column_of(cell)},
                                                        {"row", waters.row_of(cell)}})},
                             {"x", waters.centre(cell).x},
                             {"y", waters.centre(cell).y},
                             {"title", pilot_title(world, entry)},
                             {"region", region_name(world.state.seed, entry.region)},
                             {"terrain", entry.terrain},
                             {"prose", pilot_prose(world, entry)},
                             {"port", named(world, entry.port)},
                             {"exits", array_of(entry.exits, exit_json)},
                             {"signposts", pointers(world, entry.signposts, signpost_text)},
                             {"landmarks", pointers(world, entry.landmarks, landmark_text)}})
        .text();
}

std::string route_json(const sim::Route& route) {
    const auto waypoint_json = [](const sim::Waypoint& waypoint) {
        return JsonText::object({{"x", rounded(waypoint.point.x, 1)},
                                 {"y", rounded(waypoint.point.y, 1)},
                                 {"by_lane", waypoint.by_lane}});
    };
    return JsonText::object({{"length", rounded(route.length)},
                             {"lane_length", rounded(route.lane_length)},
                             {"waypoints", array_of(route.waypoints, waypoint_json)}})
        .text();
}

std::string lanes_json(const sim::World& world) {
    const sim::Waters& waters = *world.derived.waters;
    const sim::LanePlan& plan = world.state.lanes;
    return JsonText::object({{"cell_size", sim::cell_size},
                             {"columns", waters.columns},
                             {"rows", waters.rows},
                             {"water_cells", waters.water_cells},
                             {"lane_cells", waters.lane_cells},
                             {"coverage", coverage_of(waters)},
                             {"reweaves", plan.reweaves},
                             {"pins", array_of(plan.pins, pin_json)},
                             {"links", array_of(plan.links, link_json)}})
        .text();
}

std::string draft_json(const sim::World& world) {
    const sim::Waters& waters = *world.derived.waters;
    const auto run_json = [&](const sim::LaneRun& run) {
        const sim::Vec2 from = waters.centre(run.from);
        const sim::Vec2 to = waters.centre(run.to);
        return array_of(std::array{from.x, from.y, to.x, to.y}, std::identity{});
    };
    const auto last = static_cast<sim::Cell>(waters.lanes.size() - 1);
    return JsonText::object(
               {{"seed", std::to_string(world.state.seed)},
                {"width", world.state.size.x},
                {"height", world.state.size.y},
                {"coverage", coverage_of(waters)},
                {"ports", array_of(world.state.ports,
                                   [&](const sim::Port& port) { return island_json(world, port); })},
                {"lanes", array_of(sim::lane_runs(waters, 0, last), run_json)}})
        .text();
}

}  // namespace spindrift::protocol
