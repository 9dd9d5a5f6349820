// What an event adds to the lives of the people in it.
#pragma once

#include "protocol/annals/ref.hpp"
#include "protocol/annals/toll.hpp"

namespace spindrift::protocol::annals {

// What of an event a tally counts.
enum class Count : std::uint8_t { once, gold, amount };

// Gold and amounts are rounded as the event's text has them.
std::int64_t count_in(const sim::Event& event, Count count);

struct Deed {
    sim::Keeper person;
    Toll toll;  // empty for one who was only on the receiving end
    std::optional<sim::Keeper> foe;
};

// At most one for each person.
std::vector<Deed> deeds_in(const sim::Event& event);

// Someone, and what she commands or rules.
struct Posting {
    sim::Keeper person;
    Ref post;
};

// Everyone whom the event shows in office.
std::vector<Posting> postings_in(const sim::Event& event);
// The post that it gave to someone new, or whose holder it gave a new office.
std::optional<Ref> post_filled_by(const sim::Event& event);
// Whoever it put out of office, with nobody in her place.
std::optional<sim::PersonId> person_unseated_by(const sim::Event& event);
// The ship, realm or war that it brought to an end.
std::optional<Ref> subject_ended_by(const sim::Event& event);

}  // namespace spindrift::protocol::annals
