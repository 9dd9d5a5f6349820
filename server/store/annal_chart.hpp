// Writes how each island stood, which realms there were, and the ages.
#pragma once

#include "server/store/annal_episodes.hpp"

namespace spindrift::store {

class ChartBook {
public:
    ChartBook(Queries& queries, EpisodeBook& episodes) : queries_(queries), episodes_(episodes) {}

    void note(const sim::Event& event);
    void note(const annals::Survey& survey);

    std::optional<annals::Ref> realm_of(sim::PortId port);
    // Of all the realms that the event names, when they were last surveyed.
    std::int64_t ports_of_realms_in(const sim::Event& event);

private:
    annals::Plot plot_of(sim::PortId port);
    void redraw(const annals::Place& place, const annals::Plot& before, const annals::Plot& after,
                sim::Tick tick);
    void end_realm(std::uint32_t realm, sim::Tick tick);
    void note_realms(const annals::Survey& survey);
    void note_age(const annals::Survey& survey);

    Queries& queries_;
    EpisodeBook& episodes_;
};

}  // namespace spindrift::store
