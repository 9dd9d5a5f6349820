#pragma once

#include "server/store/reader.hpp"

namespace spindrift::host {

// What a runner that starts after that entry must know of the chronicle: its latest news, and the
// last announcements, oldest first.
std::vector<protocol::Entry> news_up_to(store::Reader& reader, std::int64_t last_seq);

}  // namespace spindrift::host
