// Which ships are at sea near a point. Moored ships are not traffic.
#pragma once

#include <array>
#include <span>

#include "sim/state/allegiance.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {

inline constexpr double traffic_cell = 320;
// A power of two times that, so that she changes this cell only when she changes the other, rounding and all.
inline constexpr double warship_cell = 4 * traffic_cell;

// Files a ship under her present position.
void join_traffic(World& world, Slot slot);
void leave_traffic(World& world, Slot slot);
void rebuild_traffic(World& world);

inline void refile(World& world, Slot slot) {
    const Grid& grid = world.derived.traffic.grid;
    Helm& helm = world.state.helms[slot];
    const Vec2 position = world.state.motions[slot].position;
    if (grid.cell_at(position) == grid.cell_at(helm.fix)) {
        helm.fix = position;
        return;
    }
    leave_traffic(world, slot);
    join_traffic(world, slot);
}

inline void fetch_cells(const Traffic& traffic, Vec2 point, double range) {
    traffic.grid.each_row_near(point, range, [&](std::uint32_t first, std::uint32_t last) {
        fetch(traffic.first[first], traffic.first[last]);
    });
}

// What another's lookout makes out of her: her colours, what she is doing, and how she stands.
inline void fetch_aspect(const World& world, Slot slot) {
    const Ship& ship = world.state.ships[slot];
    fetch(ship.handle, ship.fittings, ship.threat, ship.flag.realm, world.state.helms[slot].harbour,
          world.state.motions[slot]);
}

// Whether a cell is empty, or a ship in range, cannot be foreseen. So both are counted and not branched on:
// the cells' lists are walked abreast, a batch at a time.
template <class Visit>
void each_in_traffic(const World& world, const Traffic& traffic, Vec2 point, double range, Visit&& visit,
                     bool fetches_aspects = false) {
    constexpr std::size_t batch = 64;
    std::array<Slot, batch> lists;
    std::size_t open = 0;
    const auto walk_lists = [&] {
        while (open > 0) {
            std::array<Slot, batch> near;
            std::size_t found = 0;
            for (std::size_t turn = 0; open > 0 && turn < batch; ++turn) {
                const Slot slot = lists[--open];
                near[found] = slot;
                found += within(world.state.motions[slot].position, point, range) ? 1 : 0;
                lists[open] = traffic.next[slot];
                open += lists[open] != no_slot ? 1 : 0;
            }
            for (std::size_t place = 0; fetches_aspects && place < found; ++place)
                fetch_aspect(world, near[place]);
            for (const Slot slot : std::span(near).first(found)) visit(slot);
        }
    };
    traffic.grid.each_cell_near(point, range, [&](std::uint32_t cell) {
        if (open == batch) [[unlikely]]
            walk_lists();
        lists[open] = traffic.first[cell];
        open += lists[open] != no_slot ? 1 : 0;
    });
    walk_lists();
}

// The visitor must not moor, sink or launch anything, or change a flag.
template <class Visit>
void each_slot_near(const World& world, Vec2 point, double range, Visit&& visit) {
    each_in_traffic(world, world.derived.traffic, point, range, visit);
}

// The same, for a visitor that looks at each ship.
template <class Visit>
void each_ship_near(const World& world, Vec2 point, double range, Visit&& visit) {
    each_in_traffic(world, world.derived.traffic, point, range, visit, !fits_in_cache(world));
}

template <class Visit>
void each_warship_near(const World& world, Vec2 point, double range, Visit&& visit) {
    each_in_traffic(world, world.derived.warship_traffic, point, range, visit);
}

enum class Among : std::uint8_t { merchants, warships };

// The nearest that `suits`, or null.
template <class Suits>
const Ship* nearest_ship(const World& world, Vec2 point, double range, Among among, Suits&& suits) {
    const Ship* nearest = nullptr;
    double least = 2 * range * range;
    const Traffic& traffic = among == Among::warships ? world.derived.warship_traffic : world.derived.traffic;
    each_in_traffic(world, traffic, point, range, [&](Slot slot) {
        if (is_warship(world, slot) != (among == Among::warships)) return;
        const double gap = distance_squared(world.state.motions[slot].position, point);
        if (gap >= least || !suits(world.state.ships[slot])) return;
        least = gap;
        nearest = &world.state.ships[slot];
    });
    return nearest;
}

// The nearest warship that those colours take for an enemy, or null.
inline const Ship* nearest_threat(const World& world, Vec2 point, double range, const Allegiance& to) {
    return nearest_ship(world, point, range, Among::warships,
                        [&](const Ship& other) { return takes_for_enemy(to, other); });
}

}  // namespace spindrift::sim
