// Views made from the chronicle rather than from the world.
#pragma once

#include <span>

#include "protocol/chronicle/event_view.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/views/parts.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/kinds.hpp"
#include "protocol/words/logbook.hpp"

namespace spindrift::protocol {

struct LogEntryView {
    Entry entry;
    sim::EventKind kind{};
    LogEntry written;
    double gold = 0;
    SPINDRIFT_VIEW(LogEntry, "An event as one of its parties wrote it down")
    FIELDS_OF() { return ProseView{written.prose}; }
    FIELD(seq, "The event's") { return entry.seq; }
    FIELD(tick) { return entry.tick; }
    FIELD(kind) { return kind; }
    FIELD(importance) { return entry.importance; }
    FIELD(x) { return entry.x; }
    FIELD(y) { return entry.y; }
    FIELD(gold, "What the entry added to the ship's purse, or if negative took from it") {
        return rounded(gold, 2);
    }
    FIELD(keeper, "Null in a log that nobody keeps, such as a storm's") {
        return if_any<PersonView>(written.keeper);
    }
    FIELD(voice, "The keeper's manner, or null with no keeper") {
        return only_if(!written.voice.empty(), written.voice);
    }
    FIELD(handover, "A new keeper's first words") {
        return only_if(!written.handover.text.empty(), written.handover.text);
    }
    FIELD(handover_links, "Where the names are in those") { return each<LinkView>(written.handover.links); }
};

// Those of the first `limit` entries that the subject knew of. The entries are newest first. Give one more
// than `limit` if there is one: it says who kept the log before, and that there is another page.
Listing<LogEntryView> log_page(sim::Subject subject, std::span<const Entry> entries, std::size_t limit);

struct EventPartyView {
    sim::Part part{};
    Presence presence{};
    SPINDRIFT_VIEW(EventParty, "A part that a subject plays in a kind of event")
    FIELD(part) { return part; }
    FIELD(required, "An event stored by an older release may lack it even so") {
        return presence == Presence::required;
    }
};

struct SenseView {
    Sense sense;
    SPINDRIFT_VIEW(Sense, "What a kind of event keeps in a field of its data")
    FIELD(name) { return sense.name; }
    FIELD(meaning) { return sense.meaning; }
};

struct EventKindView {
    sim::EventKind kind{};
    const Declaration& declared = declaration_of(kind);
    SPINDRIFT_VIEW(EventKindRow, "What events of one kind hold")
    FIELD(kind) { return kind; }
    FIELD(importance, "The usual; from 40 it is news") { return importance(sim::Event{.kind = kind}); }
    FIELD(parties) {
        std::vector<EventPartyView> parties;
        for (const sim::Part part : sim::every<sim::Part>) {
            if (declared.parties[part] != Presence::absent) parties.push_back({part, declared.parties[part]});
        }
        return parties;
    }
    FIELD(former, "Whether it names who gave up command") { return declared.former; }
    FIELD(good, "Whether it names a good") { return declared.good; }
    FIELD(causes, "Those that it may have. An event's data leaves out `none`") {
        std::vector<sim::Cause> causes;
        for (const sim::Cause cause : sim::every<sim::Cause>) {
            if (declared.causes[cause]) causes.push_back(cause);
        }
        return causes;
    }
    FIELD(amount, "Null if it has none") { return if_used(declared.amount); }
    FIELD(gold, "Null if it has none") { return if_used(declared.gold); }
    FIELD(subject, "Null if it has none") { return if_used(declared.subject); }

    static std::optional<SenseView> if_used(const Sense& sense) {
        return only_if(!sense.name.empty(), SenseView{sense});
    }
};

inline Listing<EventKindView> event_kinds() {
    return {each<EventKindView>(sim::every<sim::EventKind>)};
}

}  // namespace spindrift::protocol
