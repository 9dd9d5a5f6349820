// The realms that a scenario founds, changes or removes. Each throws BadInput.
#pragma once

#include "protocol/records/json.hpp"
#include "sim/state/world.hpp"

namespace spindrift::protocol {

const Type& realm_draft_type();

// By its id or its name. Throws BadInput.
sim::Realm& realm_meant(sim::World& world, const nlohmann::json& given, const std::string& path);

// An entry with an `id` changes that realm, and any other founds one at its `capital`. Returns the realm.
sim::RealmId stage_realm(sim::World& world, const nlohmann::json& entry, const std::string& path,
                         const PatchOptions& options);
void remove_realms(sim::World& world, const nlohmann::json& given, const std::string& path);

}  // namespace spindrift::protocol
