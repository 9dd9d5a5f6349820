// The small parts of speech that lives, episodes and gazettes share.
#pragma once

#include "protocol/words/slots.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol::annals {

// One of the wordings, with | between them, that the slots can fill: the lot's, or the next that will do.
Prose say(const Slots& slots, std::string_view wordings, std::uint64_t lot = 0);
// After a space, unless either is empty.
void add_sentence(Prose& text, const Prose& sentence);
// "one, two and three"
Prose listed(const std::vector<Prose>& items);

// Slots for telling of an event in passing: its `day`; its headline as a `clause`; `when`, which is that
// after the word "when"; and its `port`. With no event only the day is filled.
Slots slots_in_passing(sim::Tick tick, const std::optional<sim::Event>& event);
Prose say_in_passing(const sim::Event& event, std::string_view wordings, std::uint64_t lot = 0);

// "1,250", for a tick of that day.
std::string day_text(sim::Tick tick);
// "12 days" from day 3 to day 15, or "less than a day".
std::string length_text(sim::Tick from, sim::Tick to);
// "The Haven of Tern Cay", then "The Second Haven of Tern Cay", and at last by its day.
std::string numbered(const std::string& name, std::int64_t namesakes, sim::Tick began);
// The last word of a name.
std::string_view surname_of(std::string_view name);
// "pirate captain"
std::string title_in_a_sentence(sim::Office office);

}  // namespace spindrift::protocol::annals
