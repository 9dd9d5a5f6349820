// Chooses a gazette's stories.
#pragma once

#include "protocol/legends/articles.hpp"
#include "server/legends/archive.hpp"

namespace spindrift::legends {

// The notable events from tick ?1 to tick ?2. They are found by `seq`, which reads a long span in order.
inline const std::string notable_events_in_span =
    "annal_events WHERE kind IS NOT NULL AND seq BETWEEN "
    "(SELECT seq FROM annal_events WHERE tick >= ?1 ORDER BY tick, seq LIMIT 1) AND "
    "(SELECT seq FROM annal_events WHERE tick <= ?2 ORDER BY tick DESC, seq DESC LIMIT 1)";

// The archive's moment is the span's end. Fills in the articles, and the people who rose and fell.
void choose_stories(Archive& archive, annals::Span span, annals::Gazette& gazette);

// The chief news of a port, a ship, a realm, a person or an episode, if it had any.
std::optional<annals::Article> news_of(Archive& archive, annals::Span span, const annals::Ref& followed,
                                       std::size_t place);

}  // namespace spindrift::legends
