// What a webhook can be told of. To add a source, give it a line in sources.cpp.
#pragma once

#include <span>

#include "protocol/legends/gazette.hpp"
#include "server/legends/episodes.hpp"
#include "server/store/reader.hpp"

namespace spindrift::webhooks {

// How far a webhook has been told.
struct Cursor {
    std::int64_t seq = 0;
    legends::Closure closure;
};

// An episode that no event ended, as when it fell quiet.
struct Ending {
    legends::Closure closure;
    protocol::annals::FullStory told;
};

// What there is to tell: at least one entry or ending, or a gazette.
struct Bulletin {
    Cursor from;
    Cursor to;
    std::vector<protocol::Entry> entries;  // oldest first
    std::vector<Ending> endings;           // likewise
    std::optional<protocol::annals::Gazette> gazette;
};

struct Source {
    std::string_view name;
    // What follows, if anything is ready.
    std::optional<Bulletin> (*after)(store::Reader&, Cursor);
};

// The first is the usual one.
std::span<const Source> sources();

}  // namespace spindrift::webhooks
