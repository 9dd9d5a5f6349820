// The whole sea in tables. The cost of each is one pass over the ports or ships, and the rows asked for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spindrift::sim {
struct World;
}

namespace spindrift::protocol {

struct ListQuery {
    std::size_t limit = 100;
    std::int64_t cursor = 0;  // an earlier page's `next`
    std::string sort;         // a field of the rows, after a minus for descending order; by id if empty
};

struct RowsText {
    std::string items;  // JSON objects with commas between them
    std::optional<std::int64_t> next;
};

// Both throw BadInput for a field that the rows cannot be sorted by.
RowsText port_rows(const sim::World& world, const ListQuery& query);
RowsText ship_rows(const sim::World& world, const ListQuery& query);

// Ports and ships whose name, or whose ruler's or captain's, holds the text in any case. The best come first.
RowsText search_names(const sim::World& world, std::string_view text, std::size_t limit);

}  // namespace spindrift::protocol
