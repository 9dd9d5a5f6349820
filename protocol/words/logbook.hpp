// Events in the first person, as whoever held command wrote them down.
#pragma once

#include "protocol/words/prose.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol {

struct LogEntry {
    std::optional<sim::Keeper> keeper;  // none in a log that nobody keeps, which is told plainly
    std::string_view voice;
    Prose handover;  // a new keeper's first words, or empty
    Prose prose;
};

// Nothing if that party could not have known of the event. `previous` kept the entry before, if that is
// known.
std::optional<LogEntry> log_entry(const sim::Event& event, sim::Part part,
                                  const std::optional<sim::Keeper>& previous);

// Who held that party's command once the event had happened, if the event says.
std::optional<sim::Keeper> keeper_in(const sim::Event& event, sim::Part part);

}  // namespace spindrift::protocol
