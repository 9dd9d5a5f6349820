#pragma once

#include "protocol/chronicle/dealings.hpp"
#include "protocol/chronicle/entry.hpp"
#include "protocol/records/json.hpp"
#include "protocol/words/link_view.hpp"
#include "sim/state/event.hpp"

namespace spindrift::protocol {

struct DealingView {
    Dealing dealing;
    SPINDRIFT_VIEW(Dealing, "The sum of a player's orders of one kind and good, in one call at a quay")
    FIELD(kind) { return dealing.kind; }
    FIELD(good) { return Omitted{dealing.good}; }
    FIELD(amount) { return dealing.amount; }
    FIELD(gold) { return dealing.gold; }
};

// The `data` column. It is read back as a sim::Event, so the names are that record's.
struct EventDataView {
    const sim::Event& event;
    Folding folding;
    SPINDRIFT_VIEW(EventData, "The parties as they were, and the figures. What is empty or 0 is left out")
    FIELD(port) { return Omitted{event.port}; }
    FIELD(other_port) { return Omitted{event.other_port}; }
    FIELD(ship) { return Omitted{event.ship}; }
    FIELD(other_ship) { return Omitted{event.other_ship}; }
    FIELD(former, "Who gave up command") { return Omitted{event.former}; }
    FIELD(cause) { return if_set(event.cause); }
    FIELD(good) { return Omitted{event.good}; }
    FIELD(amount, "Its kind, in /api/v1/event-kinds, says of what") { return if_set(event.amount); }
    FIELD(gold, "Its kind says what it was for") { return if_set(event.gold); }
    FIELD(subject, "A name. Its kind says of what") { return if_set(event.subject); }
    FIELD(others, "Parties that have no field of their own, such as a storm") {
        return Omitted{only_if(!event.others.empty(), event.others)};
    }
    FIELD(leader, "The admiral or general who led for the realm, or the player who went ashore") {
        return Omitted{event.leader};
    }
    FIELD(other_leader, "And for the other realm") { return Omitted{event.other_leader}; }
    FIELD(replaces, "The `seq` of an earlier dealing, now gone, which this one has absorbed") {
        return if_set(folding.replaces);
    }
    FIELD(first_seq, "The `seq` of the first that it has absorbed") { return if_set(folding.first_seq); }
    FIELD(dealings, "All of them. Its own `kind`, `good`, `amount` and `gold` are those of one of these") {
        return omitted_unless(!folding.dealings.empty(), each<DealingView>(folding.dealings));
    }

    template <class T>
    static Omitted<T> if_set(const T& value) {
        return {only_if(value != T{}, value)};
    }
};

struct EpisodeTagView {
    EpisodeTag tag;

    SPINDRIFT_VIEW(EpisodeTag, "The episode that an event is part of")
    FIELD(id) { return tag.id; }
    FIELD(kind) { return tag.kind; }
    FIELD(name) { return std::string_view(tag.name); }
    FIELD(so_far, "Its toll once this had happened, such as \"7 ports struck\"; it may be empty") {
        return std::string_view(tag.so_far);
    }
};

struct EventView {
    Entry entry;
    SPINDRIFT_VIEW(Event, "An entry in the chronicle")
    FIELD(seq, "From 1, and never reused") { return entry.seq; }
    FIELD(tick) { return entry.tick; }
    FIELD(day) { return entry.tick / sim::ticks_per_day; }
    FIELD(kind) { return Stored<sim::EventKind>{to_json_text(entry.kind)}; }
    FIELD(importance, "From 0 to 100. From 40 it is news") { return entry.importance; }
    FIELD(port) { return entry.port; }
    FIELD(other_port) { return entry.other_port; }
    FIELD(ship) { return entry.ship; }
    FIELD(other_ship) { return entry.other_ship; }
    FIELD(x) { return entry.x; }
    FIELD(y) { return entry.y; }
    FIELD(text) { return std::string_view(entry.text); }
    FIELD(links, "Where the names are in `text`") { return Stored<std::vector<LinkView>>{entry.links}; }
    FIELD(great, "Whether it stood out against this sea's own past") { return entry.great; }
    FIELD(cause_seq, "The event that led to it, if one is known to have") { return entry.cause_seq; }
    FIELD(episode, "Null unless it was part of one that had a name by then") {
        return if_any<EpisodeTagView>(entry.episode);
    }
    FIELD(data) { return Stored<EventDataView>{entry.data}; }
};

}  // namespace spindrift::protocol
