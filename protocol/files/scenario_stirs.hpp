// The parts of a scenario that add to what a world has, rather than set it. Each takes one entry, throws
// BadInput, and says what it did.
#pragma once

#include "protocol/files/origin.hpp"
#include "protocol/records/json.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

// For a part that has no more to say of itself than its key.
Deed plain_deed(std::string_view key);
// For the last `count` ships in the state.
Deed launching_deed(const sim::State& state, std::size_t count);

const Type& storm_draft_type();
const Type& gift_draft_type();
const Type& event_draft_type();

Deed stage_storm(sim::World& world, const nlohmann::json& entry, const std::string& path,
                 const PatchOptions& options);
Deed stage_gift(sim::World& world, const nlohmann::json& entry, const std::string& path,
                const PatchOptions& options);
// For a world that has been settled.
Deed stage_event(sim::World& world, const nlohmann::json& entry, const std::string& path,
                 const PatchOptions& options);

}  // namespace spindrift::protocol
