#include "server/store/checksums.hpp"

#include <fmt/core.h>

#include <array>

namespace spindrift::store {
namespace {

constexpr int most_described = 5;
constexpr std::int64_t first_format_with_parties = 4;
constexpr int rows_sealed_at_once = 1000;

struct Layout {
    std::string_view name;
    std::string_view key;
    std::string_view row;  // for a person, around the key
    std::string columns;   // part of the file format: a checksum covers these, in this order
    std::string_view plausible = "true";
};

const std::string shared_figures =
    "prosperity, loyalty, lawlessness, price_grain, price_wood, price_meat, price_fiber, price_iron, "
    "price_precious_metal, price_food, price_ale, price_clothing, price_weapons, price_luxuries, price_ships";

const std::string event_columns =
    "seq, tick, kind, importance, port, other_port, ship, other_ship, x, y, text, links, data";

// In the order of Table.
const std::array<Layout, 17> layouts{{
    {"world", "rowid", "the record of its seed and rules", "id, created_at, seed, islands, rules, scenario",
     "json_valid(rules)"},
    {"head", "rowid", "its head, which says how far it has come,", "tick, intent_seq, event_seq, pruned_tick",
     "tick >= (SELECT tick FROM checkpoints ORDER BY id DESC LIMIT 1)"},
    {"checkpoints", "id", "the record of checkpoint {}", "id, tick, intent_seq, event_seq, digest"},
    {"intents", "seq", "intent {} of the journal", "seq, tick, received_at, actor, key, intent",
     "json_valid(intent)"},
    {"events", "seq", "event {} of the chronicle", event_columns, "json_valid(links) AND json_valid(data)"},
    {"ports", "id", "the record of port {}", "id, name, x, y"},
    {"sea_days", "day", "the sea's sample of day {}",
     "day, people, gold, merchants, pirates, privateers, havens, population_share, famine_share, "
     "shipless_share, pinned_price_share, " +
         shared_figures},
    {"port_days", "day", "a port's sample of day {}",
     "day, port, population, treasury, food_days, " + shared_figures},
    {"visitations", "id", "visitation {}", "id, port, heading, record",
     "json_valid(heading) AND json_valid(record)"},
    {"parent", "rowid", "the record of its parent", "world, file, tick, settings, dice_seed"},
    {"kept_series", "last_day", "the record of the series kept to day {}", "last_day"},
    {"realm_days", "day", "a realm's sample of day {}",
     "day, realm, people, ports, rank, treasury, debt, revenue, prestige, literacy, militancy, technologies"},
    {"rule_changes", "intent_seq", "the rules that intent {} left", "intent_seq, rules"},
    {"host_records", "id", "the host's record {}", "id, kind, key, value"},
    {"audit", "seq", "line {} of the audit", "seq, time, actor, name, address, deed"},
    {"event_times", "seq", "the time of event {}", "seq, time"},
    {"annal_spared", "seq", "event {} of the annals", event_columns},
}};

const Layout& layout_of(Table table) {
    return layouts.at(static_cast<std::size_t>(table));
}

bool has_checksums(Database& database) {
    return database.integer("PRAGMA user_version") >= first_format_with_checksums;
}

// SQL that is true of a sound row.
std::string soundness(Database& database, Table table) {
    const Layout& layout = layout_of(table);
    if (!has_checksums(database)) return std::string(layout.plausible);
    return fmt::format("checksum({}) IS {}", layout.columns,
                       table == Table::checkpoints
                           ? "(SELECT checksum FROM checkpoint_checksums WHERE checkpoint = id)"
                           : "checksum");
}

// To be bound to the first key and the last.
Statement sealing(Database& database, Table table, std::string_view condition) {
    const Layout& layout = layout_of(table);
    return database.prepare(fmt::format(
        "{} WHERE {} BETWEEN ? AND ? AND {}",
        table == Table::checkpoints
            ? fmt::format("REPLACE INTO checkpoint_checksums SELECT id, checksum({}) FROM checkpoints",
                          layout.columns)
            : fmt::format("UPDATE {} SET checksum = checksum({})", layout.name, layout.columns),
        layout.key, condition));
}

// The index has no checksums. It is compared with the events that it was made from, which finds a lost row
// too.
void check_parties(Database& database, std::vector<std::string>& found) {
    if (database.integer("PRAGMA user_version") < first_format_with_parties) return;
    Statement row = database.prepare(fmt::format(
        "SELECT seq FROM (SELECT * FROM event_parties EXCEPT SELECT * FROM parties_in_data) UNION "
        "SELECT seq FROM (SELECT * FROM parties_in_data EXCEPT SELECT * FROM event_parties) LIMIT {}",
        most_described));
    while (row.next())
        found.push_back(
            fmt::format("the index of the parties to event {} is not as it was written", row.integer(0)));
}

}  // namespace

bool has_table(Database& database, Table table) {
    return database.integer(fmt::format("SELECT count(*) FROM sqlite_schema WHERE name = '{}'",
                                        layout_of(table).name)) > 0;
}

void seal(Database& database, Table table, std::int64_t first, std::int64_t last) {
    if (has_checksums(database)) sealing(database, table, "true").bind(first, last).run();
}

// A stretch at a time, since SQLite holds in memory what it would need to undo a statement.
void seal_older_rows(Database& database) {
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        if (!has_table(database, static_cast<Table>(index))) continue;
        const Layout& layout = layouts[index];
        Statement update = sealing(database, static_cast<Table>(index), layout.plausible);
        for (std::int64_t done = -1;;) {
            const std::int64_t last =
                database.integer(fmt::format("SELECT ifnull(max(k), {2}) FROM (SELECT {1} AS k FROM {0} "
                                             "WHERE k > {2} ORDER BY k LIMIT {3})",
                                             layout.name, layout.key, done, rows_sealed_at_once));
            if (last == done) break;
            update.bind(done + 1, last).run();
            done = last;
        }
    }
}

bool RowCheck::is_sound(std::int64_t key, std::optional<std::int64_t> subject) {
    if (!query_) {
        const Layout& layout = layout_of(table_);
        const char* whose = table_ == Table::realm_days ? "AND realm = ?" : "AND port = ?";
        query_ =
            database_.prepare(fmt::format("SELECT 1 FROM {} WHERE {} = ? {} AND {}", layout.name, layout.key,
                                          subject ? whose : "", soundness(database_, table_)));
    }
    query_->bind(key);
    if (subject) query_->bind(*subject);
    if (!query_->next()) return false;
    query_->run();
    return true;
}

void RowCheck::require(std::int64_t key, std::optional<std::int64_t> subject) {
    if (!is_sound(key, subject)) throw database_.damage(describe_damage(table_, key));
}

std::string describe_damage(Table table, std::int64_t key) {
    return fmt::format(fmt::runtime(layout_of(table).row), key) + " is not as it was written";
}

std::vector<std::string> damaged_rows(Database& database, Table table) {
    const Layout& layout = layout_of(table);
    std::vector<std::string> found;
    Statement row =
        database.prepare(fmt::format("SELECT DISTINCT {} FROM {} WHERE ({}) IS NOT true LIMIT {}", layout.key,
                                     layout.name, soundness(database, table), most_described));
    while (row.next()) found.push_back(describe_damage(table, row.integer(0)));
    return found;
}

std::vector<std::string> damaged_rows(Database& database) {
    std::vector<std::string> found;
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        if (!has_table(database, static_cast<Table>(index))) continue;
        for (std::string& one : damaged_rows(database, static_cast<Table>(index)))
            found.push_back(std::move(one));
    }
    check_parties(database, found);
    return found;
}

}  // namespace spindrift::store
