#include "sim/mechanics/ships/berths.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/ships/traffic.hpp"

namespace spindrift::sim {
namespace {

constexpr double berth_length = 30;
constexpr double most_berths = 64;
// Once the ring is full, latecomers raft up beside whoever has the nearest berth.
constexpr std::uint8_t rafted = 254;
constexpr double rafting_offing = 14;

void make_fast(World& world, Slot slot) {
    Helm& helm = world.state.helms[slot];
    const Vec2 along_shore = starboard_of(direction(helm.mark - world.position(helm.harbour)));
    helm.heading = dot(along_shore, helm.heading) < 0 ? along_shore * -1 : along_shore;
    helm.moored = true;
    helm.pace = 0;
    world.state.motions[slot] = {.position = helm.mark};
}

}  // namespace

void take_berth(World& world, Helm& helm, Vec2 from) {
    const Island& island = world.island(helm.harbour);
    std::uint64_t& taken = world.port(helm.harbour).berths;
    const double ring = island.shore + berth_offing;
    const int count = static_cast<int>(clamp(full_turn * ring / berth_length, 1, most_berths));
    const Vec2 approach = direction(from - island.position);
    const Vec2 spacing = bearing(full_turn / count);

    helm.berth = rafted;
    helm.mark = island.position + approach * (ring + rafting_offing);
    double best = -2;
    Vec2 side = island.harbour;
    for (int berth = 0; berth < count; ++berth, side = rotated(side, spacing)) {
        if ((taken >> berth & 1U) != 0 || dot(side, approach) <= best) continue;
        best = dot(side, approach);
        helm.berth = static_cast<std::uint8_t>(berth);
        helm.mark = island.position + side * ring;
    }
    if (helm.berth != rafted) taken |= std::uint64_t{1} << helm.berth;
}

void leave_harbour(World& world, Helm& helm) {
    if (helm.berth < most_berths) world.port(helm.harbour).berths &= ~(std::uint64_t{1} << helm.berth);
    helm.berth = no_berth;
    helm.harbour = {};
}

void lay_at_berth(World& world, Slot slot, PortId port, Vec2 from) {
    Helm& helm = world.state.helms[slot];
    helm.harbour = port;
    take_berth(world, helm, from);
    make_fast(world, slot);
}

void moor(World& world, Slot slot) {
    leave_traffic(world, slot);
    make_fast(world, slot);
}

void cast_off(World& world, Slot slot) {
    Helm& helm = world.state.helms[slot];
    leave_harbour(world, helm);
    if (!helm.moored) return;
    helm.moored = false;
    join_traffic(world, slot);
}

}  // namespace spindrift::sim
