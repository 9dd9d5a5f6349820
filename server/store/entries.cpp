#include "server/store/entries.hpp"

#include <fmt/core.h>

#include "protocol/chronicle/dealings.hpp"
#include "server/store/checksums.hpp"

namespace spindrift::store {
namespace {

constexpr int most_events_between_dealings = 64;
// Their pages are then still in the cache.
constexpr std::size_t entries_sealed_at_once = 256;

void insert_entries(Database& database, std::span<const protocol::Entry> entries) {
    if (entries.empty()) return;
    Statement insert = database.prepare(
        "INSERT INTO events (seq, tick, kind, importance, port, other_port, ship, other_ship, x, y, text, "
        "links, data) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (auto rest = entries; !rest.empty();) {
        const auto some = rest.first(std::min(rest.size(), entries_sealed_at_once));
        for (const protocol::Entry& entry : some) {
            insert
                .bind(entry.seq, entry.tick, entry.kind, entry.importance, entry.port, entry.other_port,
                      entry.ship, entry.other_ship, entry.x, entry.y, entry.text, entry.links, entry.data)
                .run();
        }
        seal(database, Table::events, some.front().seq, some.back().seq);
        rest = rest.subspan(some.size());
    }
    for (const char* index :
         {"INSERT INTO event_words (rowid, text) SELECT seq, text FROM events WHERE seq >= ?",
          "INSERT OR IGNORE INTO event_parties SELECT * FROM parties_in_data WHERE seq >= ?"})
        database.prepare(index).bind(entries.front().seq).run();
    database
        .prepare("INSERT INTO event_times (seq) SELECT seq FROM events WHERE seq >= ? AND +importance >= ?")
        .bind(entries.front().seq, great_importance)
        .run();
    seal(database, Table::event_times, entries.front().seq);
}

std::optional<protocol::Entry> dealing_of_the_same_call(Database& database, const protocol::Entry& dealing) {
    Statement row =
        database.prepare(fmt::format("SELECT {} FROM events WHERE ship = ? ORDER BY seq DESC LIMIT {}",
                                     entry_columns, most_events_between_dealings));
    RowCheck check(database, Table::events);
    for (row.bind(dealing.ship); row.next();) {
        protocol::Entry earlier = read_entry(row);
        if (earlier.kind == name_of(sim::EventKind::made_port)) break;
        if (!protocol::is_dealing(earlier.kind)) continue;
        if (earlier.port != dealing.port || !check.is_sound(earlier.seq)) break;
        return earlier;
    }
    return std::nullopt;
}

void insert_dealing(Database& database, protocol::Entry dealing) {
    if (const auto earlier = dealing_of_the_same_call(database, dealing)) {
        database.prepare("DELETE FROM events WHERE seq = ?").bind(earlier->seq).run();
        dealing = protocol::folded_together(*earlier, dealing);
    }
    insert_entries(database, {&dealing, 1});
}

}  // namespace

protocol::Entry read_entry(const Statement& row) {
    const auto id = [&](int column) {
        return row.is_null(column) ? std::nullopt
                                   : std::optional(static_cast<std::uint32_t>(row.integer(column)));
    };
    const auto whole = [&](int column) { return static_cast<std::int32_t>(row.integer(column)); };
    return {row.integer(0), row.integer(1), row.text(2), whole(3),     id(4),        id(5),       id(6),
            id(7),          whole(8),       whole(9),    row.text(10), row.text(11), row.text(12)};
}

void write_entries(Database& database, std::span<const protocol::Entry> entries) {
    std::size_t written = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!protocol::is_dealing(entries[index].kind)) continue;
        insert_entries(database, entries.subspan(written, index - written));
        insert_dealing(database, entries[index]);
        written = index + 1;
    }
    insert_entries(database, entries.subspan(written));
}

}  // namespace spindrift::store
