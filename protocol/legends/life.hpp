// One person, as the annals know her.
#pragma once

#include "protocol/annals/episodes.hpp"
#include "protocol/chronicle/event_view.hpp"
#include "protocol/views/parts.hpp"

namespace spindrift::protocol::annals {

struct NamedPersonView {
    const sim::Keeper& person;
    SPINDRIFT_VIEW()
    FIELDS_OF() { return Mention{person.id.value, person.name}; }
    FIELD(office) { return person.office; }
    FIELD(title, "The office in words") { return label_of(person.office); }
};

struct Term {
    sim::Keeper person;
    Ref post;
    sim::Vec2 position;
    sim::Tick from_tick = 0;
    std::optional<sim::Tick> to_tick;
    // Of a routine event these have only the kind.
    std::optional<sim::Event> opening;
    std::optional<sim::Event> closing;

    SPINDRIFT_VIEW(Term, "A time in one office")
    FIELD(office) { return person.office; }
    FIELD(title) { return label_of(person.office); }
    FIELD(post) { return post; }
    FIELD(from_tick, "Or when the annals first knew of it") { return from_tick; }
    FIELD(to_tick, "Null while it lasts") { return to_tick; }
};

// "Pirate captain of the Wren, days 12 to 90"
std::string line_about(const std::vector<Term>& terms);

struct Person {
    std::vector<Term> terms;  // oldest first, and at least one

    [[nodiscard]] const sim::Keeper& keeper() const { return terms.back().person; }

    SPINDRIFT_VIEW(LifeRow, "Someone who holds or once held an office, under the last")
    FIELDS_OF() { return NamedPersonView{keeper()}; }
    FIELD(serving) { return !terms.back().to_tick; }
    FIELD(post, "It may since have gone") { return terms.back().post; }
    FIELDS_OF() { return PointView{terms.back().position}; }
    FIELD(from_tick) { return terms.front().from_tick; }
    FIELD(to_tick, "Null while she serves") { return terms.back().to_tick; }
    FIELD(detail, "A line that tells her from a namesake") { return line_about(terms); }
};

struct Enemy {
    sim::Keeper person;
    std::int64_t meetings = 0;
    sim::Event last_meeting;
};

struct Life {
    Person person;
    Toll toll;
    std::vector<Entry> deeds;
    std::vector<Enemy> enemies;  // the most met first
    std::vector<Episode> episodes;
};

}  // namespace spindrift::protocol::annals
