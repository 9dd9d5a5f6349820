// Writes the annals. All that it knows is in the file, so they come out the same however the events are
// batched, and whenever the server stops. Call both within a transaction.
#pragma once

#include <span>

#include "protocol/annals/survey.hpp"
#include "protocol/chronicle/entry.hpp"
#include "server/store/database.hpp"

namespace spindrift::store {

// The entries must be in the chronicle already. Each survey is taken in its place among them.
void write_annals(Database& database, std::span<const protocol::Entry> entries,
                  std::span<const protocol::annals::Survey> surveys);

// For a world that has none yet, from its chronicle and its checkpoints. What is damaged is passed over.
void compile_annals(Database& database);

}  // namespace spindrift::store
