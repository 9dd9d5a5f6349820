// Players' names that must not be shown. A world file keeps them, since its replay depends on every byte, so
// they are taken out of whatever is read from it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/chronicle/entry.hpp"

namespace spindrift::sim {
struct World;
}

namespace spindrift::protocol {

// Its space does not break, which no player's may, so it never stands in the way of a replayed sign-on.
inline constexpr std::string_view withheld_name = "Name\u00a0withheld";

struct Redactions {
    std::vector<std::string> names;

    // In its state and its pending events. No rule reads a name, so its course stays the same.
    void withhold_in(sim::World& world) const;
    void withhold_in(Entry& entry) const;
    // Wherever one stands as a word or words of its own.
    [[nodiscard]] std::string withheld_from_prose(std::string text) const;
    // For a visitation that was stored as JSON.
    [[nodiscard]] std::string withheld_from_visitation(std::string json) const;
};

}  // namespace spindrift::protocol
