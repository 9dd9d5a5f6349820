// One episode, with what it takes to tell it.
#pragma once

#include "protocol/annals/survey.hpp"
#include "protocol/legends/life.hpp"

namespace spindrift::protocol::annals {

struct Story {
    Episode episode;
    std::uint64_t lot = episode.id;  // chooses among wordings
    std::optional<sim::Event> first;
    std::optional<sim::Event> cause;                          // of the first
    std::optional<sim::Event> ending;                         // the event that ended it, if one did
    std::optional<Term> term;                                 // of a career or a reign
    std::vector<std::pair<sim::Cause, std::int64_t>> causes;  // of its famines or risings, commonest first
};

struct FullStory {
    Story story;
    std::vector<Entry> course;
    std::int64_t events = 0;
    std::vector<Place> ports;
    std::vector<Person> people;
};

// An event among those that led to it and came of it.
struct Thread {
    Entry event;
    std::vector<Entry> causes;
    std::vector<Entry> consequences;
    std::vector<Episode> episodes;

    SPINDRIFT_VIEW(Thread, "An event, with what led to it and what came of it")
    FIELD(event) { return EventView{event}; }
    FIELD(causes, "Its cause, then the cause of that, and so on") { return each<EventView>(causes); }
    FIELD(consequences, "Those whose cause it was, oldest first") { return each<EventView>(consequences); }
    FIELD(episodes, "That it was part of") { return episodes; }
};

}  // namespace spindrift::protocol::annals
