// What an event is about, for a search: "the people rose" is a rebellion, though it never says so.
#pragma once

#include <string_view>
#include <vector>

#include "sim/state/event.hpp"

namespace spindrift::protocol {

struct Topic {
    sim::EventKind kind{};
    sim::Cause cause{};  // none is any
};

// The events that a word names: by their kind, or as people speak of them. It may be in any case, plural, or
// cut short to three letters.
std::vector<Topic> topics_named(std::string_view word);

}  // namespace spindrift::protocol
