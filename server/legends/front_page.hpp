// Chooses a gazette's stories.
#pragma once

#include "protocol/legends/articles.hpp"
#include "server/legends/archive.hpp"

namespace spindrift::legends {

// The archive's moment is the span's end. Fills in the articles, and the people who rose and fell.
void choose_stories(Archive& archive, annals::Span span, annals::Gazette& gazette);

// The chief news of a port, a ship, a realm, a person or an episode, if it had any.
std::optional<annals::Article> news_of(Archive& archive, annals::Span span, const annals::Ref& followed,
                                       std::size_t place);

}  // namespace spindrift::legends
