// What a webhook can be told of. To add a source, give it a line in sources.cpp.
#pragma once

#include <span>

#include "protocol/legends/gazette.hpp"
#include "server/store/reader.hpp"

namespace spindrift::webhooks {

// What there is to tell: at least one entry, or a gazette.
struct Bulletin {
    std::vector<protocol::Entry> entries;  // oldest first
    std::int64_t last_seq = 0;             // of the chronicle that it covers
    std::optional<protocol::annals::Gazette> gazette;
};

struct Source {
    std::string_view name;
    // What follows the entry with that seq, if anything is ready.
    std::optional<Bulletin> (*after)(store::Reader&, std::int64_t seq);
};

// The first is the usual one.
std::span<const Source> sources();

}  // namespace spindrift::webhooks
