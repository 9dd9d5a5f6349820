// Each row of a world file has a checksum. Rows of an older format can only be checked for plain nonsense.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace spindrift::store {

enum class Table : std::uint8_t {
    world,
    head,
    checkpoints,
    intents,
    events,
    ports,
    sea_days,
    port_days,
    visitations,
    parent,
    kept_series,
    realm_days,
    rule_changes,
    host_records,
    audit,
    event_times,
    annal_spared
};

inline constexpr std::int64_t first_format_with_checksums = 3;

// A file of an older format, opened only to be read, lacks the later tables.
bool has_table(Database& database, Table table);

// Gives checksums to the rows just written, whose keys run from `first` to `last`. Call within a transaction.
void seal(Database& database, Table table, std::int64_t first = 0, std::int64_t last = INT64_MAX);
// The same for all rows of an older format, but for those that are plainly damaged.
void seal_older_rows(Database& database);

// Checks rows as a query meets them. A row is named by its key, which for a subject's days is a day and its
// id.
class RowCheck {
public:
    RowCheck(Database& database, Table table) : database_(database), table_(table) {}

    bool is_sound(std::int64_t key, std::optional<std::int64_t> subject = {});
    // Throws damage.
    void require(std::int64_t key, std::optional<std::int64_t> subject = {});

private:
    Database& database_;
    Table table_;
    std::optional<Statement> query_;
};

std::string describe_damage(Table table, std::int64_t key);

// Reads every row, and describes the first few damaged ones of each table.
std::vector<std::string> damaged_rows(Database& database, Table table);
std::vector<std::string> damaged_rows(Database& database);

}  // namespace spindrift::store
