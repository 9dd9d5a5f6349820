// Writes who held each office, and from when to when.
#pragma once

#include "server/store/annal_episodes.hpp"

namespace spindrift::store {

class TermBook {
public:
    TermBook(Queries& queries, EpisodeBook& episodes) : queries_(queries), episodes_(episodes) {}

    // Whether the event began or ended a term.
    bool note(const sim::Event& event, std::int64_t seq);
    void note(const annals::Survey& survey);

private:
    struct Held {
        std::int64_t id = 0;
        annals::Posting posting;
        bool is_open = false;

        [[nodiscard]] bool is_office_of(const annals::Posting& other) const {
            return posting.post.is(other.post) && posting.person.office == other.person.office;
        }
    };

    static Held read_held(const Statement& row);
    std::optional<Held> latest_of(sim::PersonId person);
    void seat(const annals::Posting& posting, const std::optional<Held>& latest, sim::Tick tick,
              sim::Vec2 position);
    void unseat(const Held& term, sim::Tick tick);

    Queries& queries_;
    EpisodeBook& episodes_;
};

}  // namespace spindrift::store
