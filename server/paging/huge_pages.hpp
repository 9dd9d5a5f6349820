// A large sea spans more pages than the processor can keep track of, and most systems give huge ones only
// when asked. Ask each day, since its books grow and a checkpoint's fork breaks the pages up.
#pragma once

#include <cstdint>

#include "sim/state/world.hpp"

namespace spindrift::paging {

// Moving a sea now copies it, while the caller waits. The system can do it meanwhile, at its own pace.
enum class Move : std::uint8_t { now, meanwhile };

// Does nothing to a small sea, or where the system refuses.
void ask_for_huge_pages(const sim::World& world, Move move);

}  // namespace spindrift::paging
