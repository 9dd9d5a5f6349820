#pragma once

#include "server/legends/archive.hpp"

namespace spindrift::legends {

struct EpisodeQuery {
    std::optional<protocol::EpisodeKind> kind;
    std::optional<bool> running;
    std::optional<annals::Ref> subject;  // that it is of, or a port that it touched
    std::string name;                    // any part of it
    bool by_weight = false;              // rather than the newest first
    std::int64_t skipped = 0;
    std::size_t limit = 100;
};

protocol::Listing<annals::Episode> list_episodes(Archive& archive, const EpisodeQuery& query);
// The weightiest of each stretch of the history, oldest first.
std::vector<annals::Episode> landmark_episodes(Archive& archive, sim::Tick from);

// When an episode closed, and its id to tell it from others of that tick.
using Closure = std::pair<sim::Tick, std::uint32_t>;
// Of the named episodes that are over for good, and that no milestone ended, in order. Reigns are left out.
std::vector<Closure> closures_after(Archive& archive, Closure last, int limit);

annals::Story story_of(Archive& archive, annals::Episode episode);
annals::FullStory full_story_of(Archive& archive, annals::Episode episode);

std::optional<annals::Thread> thread_of(Archive& archive, std::int64_t seq);

}  // namespace spindrift::legends
