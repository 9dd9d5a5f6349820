// The chronicle's rows, to and from its entries.
#pragma once

#include <span>

#include "protocol/chronicle/entry.hpp"
#include "server/store/database.hpp"

namespace spindrift::store {

using protocol::great_importance;

inline constexpr std::string_view entry_columns =
    "seq, tick, kind, importance, port, other_port, ship, other_ship, x, y, events.text, links, data";

// From a row of `entry_columns`.
protocol::Entry read_entry(const Statement& row);

// A dealing absorbs the one before it in the same call at a quay. Call within a transaction.
void write_entries(Database& database, std::span<const protocol::Entry> entries);

}  // namespace spindrift::store
