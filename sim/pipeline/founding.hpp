#pragma once

#include "sim/state/world.hpp"

#include <span>

namespace spindrift::sim {

inline constexpr std::uint32_t fewest_islands = 2;
inline constexpr std::uint32_t most_islands = 20000;

World create_world(std::uint64_t seed, std::uint32_t islands, Rules rules);

// Call after loading a state.
void rebuild_derived(World& world);

// Call after patching a new world's state. A ship added with an empty handle is given one, and a name and
// captain if she has none; one that is not moored is put to sea, clear of land; fleets,
// berths, agendas and opinions are put in order; and the ledger books the difference to the scenario.
void settle_scene(World& world, std::span<const RealmId> realms = {});

}  // namespace spindrift::sim
