// A scenario's `relations`: how two realms stand, and any war between them.
#pragma once

#include "protocol/records/json.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

const Type& relation_draft_type();

// A war for a colony or for the status quo comes only of a race for an isle, or of another war.
bool can_be_provoked(sim::Demand demand);

// Once the realms are whole. Each of the two learns of all the other's ports.
void stage_relation(sim::World& world, const nlohmann::json& entry, const std::string& path,
                    const PatchOptions& options);

}  // namespace spindrift::protocol
