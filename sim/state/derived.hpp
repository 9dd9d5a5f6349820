#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/core/grid.hpp"
#include "sim/state/ship.hpp"

namespace spindrift::sim {

// An island as a helmsman sees it.
struct Hazard {
    Vec2 centre;
    float shore = 0;
    PortId port;
};

// Lists of islands by grid cell, laid end to end.
struct IslandIndex {
    Grid grid;
    std::vector<std::uint32_t> starts;
    std::vector<Hazard> islands;
};

// The ships at sea, as a linked list for each cell. Lists are in slot order, so a rebuilt one is the same.
struct Traffic {
    Grid grid;
    std::vector<Slot> first;  // by cell
    std::vector<Slot> next;   // by slot
};

// A slot's role, packed close so that a system can skip the ships of others without touching them.
enum class SlotRole : std::uint8_t { merchant, pirate, privateer, navy, vacant };

struct Launch {
    Ship ship;
    Vec2 position;
    PortId moored_at;
};

// One broadside or volley, with what it really took from its target.
struct Shot {
    ShipId from;
    ShipId at;
    bool answering = false;
    double hull = 0;
    double rig = 0;
    bool small_arms = false;  // she had no gun to fire
    bool chasers = false;
    bool raking = false;
    double hit_share = 0;  // of its salvoes
    double range = 0;
};

struct Waters;

// Indexes and sums that follow from Rules and State. Rebuilding them changes nothing.
struct Derived {
    IslandIndex coasts;                           // each island in every cell from which it could be a hazard
    IslandIndex landmarks;                        // each port once, in coarser cells
    std::vector<std::vector<PortId>> neighbours;  // by port: the nearest others, sorted by id
    std::vector<EnumArray<Stat, double>> effects;  // by port: the sum of its modifiers
    std::vector<std::uint32_t> hulls;              // by port: the ships of its own that truly call it home

    std::shared_ptr<const Waters> waters;  // the chart's cells and lanes, shared by copies of a world

    Traffic traffic;
    Traffic warship_traffic;           // the few that are looked for from far off, in larger cells
    std::vector<SlotRole> slot_roles;  // by slot
    std::vector<ShipHandle> by_id;     // the ships afloat, sorted by id
    std::vector<Slot> vacant_slots;    // highest first
    EnumArray<Role, std::uint32_t> afloat;
    std::uint32_t havens = 0;

    // Empty between substeps: ships are born and struck off at one point, after every system has run.
    std::vector<Launch> launches;
    std::vector<Slot> wrecks;

    // Kept only for an owner who asks by setting it, and drains it. No rule reads it.
    std::optional<std::vector<Shot>> shots;
};

}  // namespace spindrift::sim
