// Events as the chronicle and the news tell them. These read nothing but the event, so any thread may call.
#pragma once

#include "protocol/words/prose.hpp"

namespace spindrift::sim {
struct Event;
}

namespace spindrift::protocol {

// An event of less importance is routine: it goes in the chronicle and the logbooks, but is not news.
inline constexpr int newsworthy = 40;

Prose headline(const sim::Event& event);

// From 0 to 100.
int importance(const sim::Event& event);

}  // namespace spindrift::protocol
