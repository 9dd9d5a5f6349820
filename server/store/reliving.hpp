// The stretch that an older release lived after its last checkpoint, if it did not stop cleanly.
#pragma once

#include "server/store/history.hpp"

namespace spindrift::store {

// Brings the world to the head, in agreement with the chronicle.
void relive(Database& database, Start& start, const Position& head);

}  // namespace spindrift::store
