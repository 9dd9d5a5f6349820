// An episode's beginning, cause, course and end.
#pragma once

#include "protocol/legends/story.hpp"

namespace spindrift::protocol::annals {

// Of something that happened at that tick.
Prose tell_what_led_to(sim::Tick tick, const sim::Event& cause, std::uint64_t lot);

Prose tell_beginning(const Story& story);
// These two are empty if nothing is known of the cause, or if it has not ended.
Prose tell_cause(const Story& story);
Prose tell_end(const Story& story);
// What it has come to.
Prose tell_toll(const Story& story);
// The same for a part of it. `when` is such as "over these days".
Prose tell_toll(const Story& story, const Toll& toll, std::string_view when);

}  // namespace spindrift::protocol::annals
