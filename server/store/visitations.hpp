// The world file keeps every finished visitation, so the world's state need not.
#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "sim/state/world.hpp"

namespace spindrift::store {

struct VisitationRow {
    std::uint32_t id = 0;
    std::uint32_t port = 0;
    std::string heading;
    std::string record;
};

// Those whose end is among the world's undrained events.
std::vector<VisitationRow> ended_visitations(const sim::World& world);

// Those in a file that had ended by the moment of this world, which is one of its history.
std::vector<VisitationRow> past_visitations(Database& database, const sim::World& world);

void write_visitation(Database& database, const VisitationRow& row);

}  // namespace spindrift::store
