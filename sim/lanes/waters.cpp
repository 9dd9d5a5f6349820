#include "sim/lanes/waters.hpp"

#include "sim/lanes/chart.hpp"

namespace spindrift::sim {

bool on_lane(const World& world, Vec2 point) {
    const Waters& waters = *world.derived.waters;
    bool found = waters.lanes[waters.cell_at(point)] != 0;
    waters.each_cell_near(point, cell_size, [&](Cell cell) {
        for (const Compass way : {Compass::south_east, Compass::south_west}) {
            if (!has(waters.lanes[cell], way)) continue;
            const Vec2 far = waters.centre(waters.beside(cell, way));
            found = found || within(point, nearest_on_run(waters.centre(cell), far, point), cell_size / 2);
        }
    });
    return found;
}

PortId port_at(const World& world, Cell cell) {
    const Waters& waters = *world.derived.waters;
    if (waters.ground[cell] != Ground::port) return {};
    return nearest_port(world, waters.centre(cell), 10 * cell_size,
                        [&](PortId port) { return waters.harbours[port.value] == cell; });
}

}  // namespace spindrift::sim
