// The lines that can be drawn between ports and ships. The viewer builds its menu from this list.
#pragma once

#include "protocol/stream/feed.hpp"

namespace spindrift::protocol {

struct LinkSet {
    std::string_view name;
    std::string_view meaning;
    void (*sample)(RowWriter&, Scene&, Tile) = nullptr;
};

std::span<const LinkSet> link_sets();

}  // namespace spindrift::protocol
