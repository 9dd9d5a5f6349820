// What must be said to bring the rows that viewers hold close enough to the truth.
#pragma once

#include "protocol/stream/table.hpp"

namespace spindrift::protocol {

struct RowChange {
    std::size_t row = 0;
    std::uint64_t fields = 0;  // a bit for each one that differs
    bool is_new = false;
};

struct Delta {
    std::int64_t elapsed = 0;
    std::vector<std::int64_t> gone;
    std::vector<RowChange> changes;
    std::vector<std::int64_t> differences;  // one for each number that differs, in order

    [[nodiscard]] bool empty() const { return gone.empty() && changes.empty(); }
};

// Fills `delta`, and rewrites `truth` into what a viewer who held `held` will hold after it. The two sides
// reckon in whole numbers, so they agree exactly however long a ship goes unmentioned.
void reconcile(const Layout& layout, const Rows& held, Rows& truth, Delta& delta);

}  // namespace spindrift::protocol
