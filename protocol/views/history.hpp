// Views made from the chronicle rather than from the world.
#pragma once

#include <span>

#include "protocol/chronicle/entry.hpp"

namespace spindrift::protocol {

enum class Logbook : std::uint8_t { port, ship };

// JSON objects with commas between them, for those of the first `count` entries that this port or ship knew
// of. The entries are newest first; any beyond `count` only say who kept the log before.
std::string log_items(Logbook book, std::uint32_t id, std::span<const Entry> entries, std::size_t count);

// Every kind of event with its usual importance, as JSON objects with commas between them.
std::string event_kind_items();

// What is left of a ship's page, from the entry that tells of her loss.
std::string lost_ship_json(const Entry& loss);

}  // namespace spindrift::protocol
