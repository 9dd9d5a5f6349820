// A view as a table with a row for each of its members, so that only those that change are sent again.
#pragma once

#include "protocol/records/json.hpp"
#include "protocol/stream/feed.hpp"

namespace spindrift::protocol {

inline void write_member(RowWriter& row, std::string_view name, std::string_view json) {
    row.text("name", name);
    row.text("value", json, FieldType::json);
}

inline void declare_members(RowWriter& row, const sim::World& /*world*/) {
    write_member(row, {}, {});
}

inline void write_members(RowWriter& row, Value view) {
    std::int64_t order = 0;
    for_each_member(view, [&](std::string_view name, Value member) {
        std::string json;
        append_json(json, member);
        write_member(row.begin(order++), name, json);
    });
}

}  // namespace spindrift::protocol
