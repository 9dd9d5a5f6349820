// A scenario's `relations`: how two realms stand, and any war between them.
#pragma once

#include "protocol/records/json.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

const Type& relation_draft_type();

// Once the realms are whole. Each of the two learns of all the other's ports.
void stage_relation(sim::World& world, const nlohmann::json& entry, const std::string& path,
                    const PatchOptions& options);

}  // namespace spindrift::protocol
