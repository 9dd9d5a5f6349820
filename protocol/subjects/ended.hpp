// The page of a realm, a war or a crisis of which only the chronicle still knows.
#pragma once

#include "protocol/chronicle/event_view.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/views/parts.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(EndedState, ended)

struct EndedView {
    std::uint32_t id = 0;
    Entry end;
    std::string name;

    SPINDRIFT_VIEW(Ended, "A realm, a war or a crisis that has ended. `x` and `y` are where it did")
    FIELDS_OF() { return Mention{id, name}; }
    FIELD(x) { return end.x; }
    FIELD(y) { return end.y; }
    FIELD(state) { return EndedState::ended; }
    FIELD(end) { return EventView{end}; }
};

// A realm is also named, in another part, when a second ends by uniting with it.
template <sim::Part Played>
std::optional<EndedView> ended_as(const std::vector<Entry>& endings, std::uint32_t id) {
    for (const Entry& entry : endings) {
        for (const sim::Party& party : event_of(entry).others) {
            if (party.part == Played && party.subject.id == id) return EndedView{id, entry, party.name};
        }
    }
    return std::nullopt;
}

}  // namespace spindrift::protocol
