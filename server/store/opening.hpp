// Putting a world into an empty file, and getting it back after any kind of stop.
#pragma once

#include "protocol/files/origin.hpp"
#include "server/store/history.hpp"
#include "server/store/visitations.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::store {

// Gives a world of an older format the tables of this one, and its annals. Call within a transaction.
void bring_up_to_date(Database& database);

// The world may be at any tick. Its pending events become the first of the chronicle. It is written to the
// file itself, with nothing left in a log.
void create_world_in(Database& database, sim::World& world, const std::optional<protocol::Document>& scenario,
                     std::vector<VisitationRow> visitations = {});

// Replays from the last sound checkpoint to the head. Throws BadInput if `origin` contradicts the file.
sim::World resume_world_in(WritableFile& file, const protocol::Origin& origin);

}  // namespace spindrift::store
