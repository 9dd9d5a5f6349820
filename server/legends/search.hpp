#pragma once

#include "protocol/subjects/search.hpp"
#include "server/legends/archive.hpp"

namespace spindrift::legends {

// People, episodes, lost ships and ended realms whose name holds the text. The best come first.
std::vector<protocol::MatchView> search_the_past(Archive& archive, std::string_view text, std::size_t limit);

// The event with which a ship, a realm or a war came to its end.
std::optional<protocol::Entry> ending_of(Archive& archive, sim::Subject subject);

}  // namespace spindrift::legends
