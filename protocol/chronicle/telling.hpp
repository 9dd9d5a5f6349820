#pragma once

#include "protocol/chronicle/entry.hpp"
#include "protocol/records/types.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol {

Entry entry_of(const sim::Event& event, std::int64_t seq);

// The typed event again, with its position rounded. Throws BadInput for a kind that this release lacks.
sim::Event event_of(const Entry& entry);

}  // namespace spindrift::protocol
