#pragma once

#include "server/api/host/request.hpp"

namespace spindrift::host {

// The page of a register that the request's `limit` and `cursor` ask for. A View is made from an id and its
// record.
template <class View, class Record>
protocol::Listing<View> page_of(const Register<Record>& kept, const Request& request) {
    const auto records = kept.all();
    const std::int64_t cursor = request.whole("cursor").value_or(0);
    const std::size_t limit = request.limit();
    protocol::Listing<View> page;
    for (const auto& [id, record] : *records) {
        if (id < cursor) continue;
        if (page.items.size() == limit) return {std::move(page.items), id};
        page.items.push_back({id, record});
    }
    return page;
}

}  // namespace spindrift::host
