// A world as it was at a chosen moment. All of this only reads the world file, which may be in use.
#pragma once

#include <functional>

#include "protocol/files/origin.hpp"
#include "server/store/history.hpp"
#include "server/store/parent.hpp"

namespace spindrift::store {

// Where a replay towards `tick` begins. Throws BadInput if the history does not hold that tick.
Start start_toward(Database& database, sim::Tick tick);

// This release can show such a checkpoint, but cannot live on from it as the older one did.
bool from_older_release(const CheckpointRecord& checkpoint);

// It is told the share done, and may throw to give up.
using Progress = std::function<void(double)>;

// Warns of retired rules, and throws BadInput for whatever can be refused without a replay, which may be
// long.
void check_diversion(Database& database, const protocol::Diversion& diversion);

// The world as that tick began, or with no tick as it is now. Throws BadInput, which for an older release's
// history names the checkpoint to take instead.
sim::World world_at(const std::string& path, std::optional<sim::Tick> tick, const Progress& progress);

struct BranchOrder {
    std::string path;  // of the new file, which appears whole or not at all, and never over another
    std::optional<sim::Tick> tick;
    protocol::Diversion diversion;
};

// Saves a moment as a new world, whose history begins there. Returns what it records of the old.
Parent branch(const std::string& path, const BranchOrder& order, const Progress& progress);

}  // namespace spindrift::store
