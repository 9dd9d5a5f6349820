#include "server/legends/records.hpp"

namespace spindrift::legends {

std::vector<annals::Holding> holders_of(Archive& archive, annals::RecordKind record,
                                        std::size_t most_before) {
    const auto read = [&](const Statement& row) {
        return annals::Holding{{record, row.integer(0), archive.withheld(store::ref_in(row, 1))},
                               row.integer(4),
                               row.integer(5),
                               store::integer_if_any(row, 6),
                               store::integer_if_any(row, 7)};
    };
    std::vector<annals::Holding> holders;
    for (std::optional<std::int64_t> most = INT64_MAX; most && holders.size() <= most_before;) {
        auto holding = archive.queries().one(
            "SELECT value, holder_kind, holder_id, holder_name, tick, since_tick, seq, beat FROM "
            "annal_records "
            "WHERE record = ? AND value <= ? AND tick <= ? ORDER BY value DESC LIMIT 1",
            read, name_of(record), *most, archive.now());
        if (!holding) break;
        most = holding->beat;
        holders.push_back(std::move(*holding));
    }
    return holders;
}

}  // namespace spindrift::legends
