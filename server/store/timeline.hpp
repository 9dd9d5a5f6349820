// What there is of a world's past to go back to.
#pragma once

#include "server/store/reader.hpp"

namespace spindrift::store {

struct Timeline {
    std::int64_t first_tick = 0;
    std::int64_t last_tick = 0;
    std::int64_t exact_from_tick = 0;             // older releases wrote what came before
    std::vector<std::int64_t> older_checkpoints;  // the ticks of that time that can still be shown
    std::vector<protocol::Entry> marks;           // great events, spread over the whole span, oldest first
};

std::string timeline_json(const Timeline& timeline);

}  // namespace spindrift::store
