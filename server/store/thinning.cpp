#include "server/store/thinning.hpp"

#include <bit>

#include "server/store/checksums.hpp"
#include "server/store/history.hpp"

namespace spindrift::store {
namespace {

void thin_checkpoints(Database& database) {
    std::vector<CheckpointRecord> records = read_checkpoints(database);
    std::erase_if(records, [](const CheckpointRecord& record) { return !record.has_state; });
    std::vector<std::int64_t> days;
    days.reserve(records.size());
    for (const CheckpointRecord& record : records) days.push_back(record.at.tick / sim::ticks_per_day);

    const std::vector<bool> kept = survivors(days, checkpoint_retention);
    Statement drop = database.prepare("UPDATE checkpoints SET state = NULL WHERE id = ?");
    for (std::size_t index = 1; index + newest_checkpoints_kept < records.size(); ++index) {
        // No replay can cross a change of revision, so the checkpoints on both sides of one stay.
        const bool at_upgrade = records[index - 1].revision != records[index + 1].revision;
        if (!kept[index] && !at_upgrade) drop.bind(records[index].id).run();
    }
}

}  // namespace

std::vector<bool> survivors(const std::vector<std::int64_t>& days, const Retention& retention) {
    std::vector<bool> kept(days.size(), true);
    for (std::size_t index = 1; index < days.size(); ++index) {
        const auto ages = static_cast<std::uint64_t>((days.back() - days[index]) / retention.recent_days);
        const std::int64_t spacing =
            ages == 0 ? retention.spacing
                      : retention.old_spacing * static_cast<std::int64_t>(std::bit_floor(ages));
        kept[index] = days[index] / spacing != days[index - 1] / spacing;
    }
    return kept;
}

void keep_series_to(Database& database, std::int64_t last_day) {
    Transaction transaction(database);
    database.prepare("INSERT OR IGNORE INTO kept_series (last_day) VALUES (?)").bind(last_day).run();
    seal(database, Table::kept_series, last_day, last_day);
    transaction.commit();
}

void drop_samples(Database& database, std::int64_t day) {
    for (const std::string table : {"sea_days", "port_days", "realm_days"})
        database.prepare("DELETE FROM " + table + " WHERE day = ?").bind(day).run();
}

void thin_samples(Database& database, std::int64_t today) {
    std::vector<std::int64_t> days;
    for (Statement row = database.prepare("SELECT day FROM sea_days ORDER BY day"); row.next();)
        days.push_back(row.integer(0));
    days.push_back(today);
    const std::vector<bool> kept = survivors(days, sample_retention);
    const std::int64_t kept_to = database.integer("SELECT ifnull(max(last_day), -1) FROM kept_series");
    for (std::size_t index = 0; index + 1 < days.size(); ++index) {
        if (!kept[index] && days[index] > kept_to) drop_samples(database, days[index]);
    }
}

void thin_out(Database& database) {
    thin_checkpoints(database);
    thin_samples(database, database.integer("SELECT max(day) FROM sea_days"));
}

}  // namespace spindrift::store
