// What the pilot book says of a cell, as facts. It tells only what is on the chart, so anyone may read it.
#pragma once

#include <vector>

#include "sim/lanes/waters.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Terrain, open_water, coastal_water, shoal, lane, junction, port, land)

inline constexpr double landmark_range = 12 * cell_size;
inline constexpr std::size_t most_landmarks = 3;

struct Exit {
    Compass direction{};
    Terrain terrain{};  // of the cell beyond
    bool open = false;
    bool lane = false;
};

struct Pointer {
    Compass direction{};
    PortId port;
    double distance = 0;
};

struct PilotEntry {
    Cell cell = 0;
    Terrain terrain{};
    std::uint32_t region = 0;
    PortId port;                     // whose harbour or land it is
    std::uint64_t hash = 0;          // chooses among ways of saying the same
    std::vector<Exit> exits;         // none leads off the chart
    std::vector<Pointer> signposts;  // the next port along each lane, and how far by the lane
    std::vector<Pointer> landmarks;  // the nearest other islands, as the gull flies
};

PilotEntry describe(const World& world, Cell cell);

// The sea is shared out among regions, each the water nearest to its seat.
std::uint32_t count_regions(const State& state);
std::uint32_t region_at(const State& state, Vec2 point);
Vec2 seat_of_region(const State& state, std::uint32_t region);

}  // namespace spindrift::sim
