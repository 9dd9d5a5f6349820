// What a webhook can be told of. To add a source, give it a line in sources.cpp.
#pragma once

#include <span>

#include "server/store/reader.hpp"

namespace spindrift::webhooks {

// What there is to tell, oldest first. It has at least one entry.
struct Bulletin {
    std::vector<protocol::Entry> entries;
    bool is_digest = false;  // so it is one message, however long
};

struct Source {
    std::string_view name;
    // What follows the entry with that seq, if anything is ready.
    std::optional<Bulletin> (*after)(store::Reader&, std::int64_t seq);
};

// The first is the usual one.
std::span<const Source> sources();

}  // namespace spindrift::webhooks
