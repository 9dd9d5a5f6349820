#include "server/store/batch.hpp"

#include <fmt/format.h>

#include <span>

#include "protocol/chronicle/samples.hpp"
#include "protocol/subjects/kinds.hpp"
#include "server/store/annalist.hpp"
#include "server/store/checksums.hpp"
#include "server/store/entries.hpp"
#include "server/store/files.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

void write_intents(Database& database, const std::vector<JournalRow>& intents) {
    Statement insert = database.prepare(
        "INSERT INTO intents (seq, tick, actor, key, intent) VALUES (?, ?, ?, nullif(?, ''), ?)");
    for (const auto& [receipt, entry] : intents)
        insert.bind(receipt.seq, receipt.tick, entry.actor, entry.key, entry.intent).run();
    seal(database, Table::intents, intents.front().receipt.seq, intents.back().receipt.seq);
    for (const auto& [receipt, entry] : intents) {
        write_host_records(database, entry.records);
        if (!entry.rules) continue;
        database.prepare("INSERT INTO rule_changes (intent_seq, rules) VALUES (?, ?)")
            .bind(receipt.seq, *entry.rules)
            .run();
        seal(database, Table::rule_changes, receipt.seq);
    }
}

Statement sample_insert(Database& database, std::string_view table, std::vector<std::string> columns,
                        const std::vector<std::string>& figures) {
    columns.insert(columns.end(), figures.begin(), figures.end());
    const std::vector<char> marks(columns.size(), '?');
    return database.prepare(fmt::format("INSERT INTO {} ({}) VALUES ({})", table, fmt::join(columns, ", "),
                                        fmt::join(marks, ", ")));
}

void insert_figures(Statement& insert, std::span<const double> figures) {
    for (const double figure : figures) insert.bind(figure);
    insert.run();
}

const protocol::SubjectType::Series& series_of(sim::SubjectKind kind) {
    return protocol::subject_type(kind).series.value();
}

void write_subject_day(Database& database, std::int64_t day, sim::SubjectKind kind,
                       std::span<const double> rows) {
    const std::string name(name_of(kind));
    Statement insert = sample_insert(database, name + "_days", {"day", name}, series_of(kind).names);
    const std::size_t width = 1 + series_of(kind).names.size();
    for (std::size_t at = 0; at < rows.size(); at += width)
        insert_figures(insert.bind(day), rows.subspan(at, width));
}

// Each is sealed while its pages are still in the cache.
void write_days(Database& database, const std::vector<DaySample>& days) {
    Statement sea = sample_insert(database, "sea_days", {"day"}, protocol::sea_sample_names());
    write_ports(database, days.back().colonies);
    for (const DaySample& sample : days) {
        insert_figures(sea.bind(sample.day), sample.sea);
        write_subject_day(database, sample.day, sim::SubjectKind::port, sample.ports);
        write_subject_day(database, sample.day, sim::SubjectKind::realm, sample.realms);
        for (const Table table : {Table::sea_days, Table::port_days, Table::realm_days})
            seal(database, table, sample.day, sample.day);
    }
}

void write_checkpoint(Database& database, const CheckpointRow& row) {
    const Spool& state = row.checkpoint.bytes;
    Statement insert =
        database.prepare(fmt::format("INSERT INTO checkpoints (tick, intent_seq, event_seq, revision, "
                                     "digest, state) VALUES (?, ?, ?, ?, ?, {})",
                                     state.empty() ? "NULL" : fmt::format("zeroblob({})", state.size())));
    insert.bind(row.at.tick, row.at.intent_seq, row.at.event_seq, sim::revision, row.checkpoint.digest).run();
    if (!state.empty()) database.fill_blob("checkpoints", "state", state);
    seal(database, Table::checkpoints, database.integer("SELECT last_insert_rowid()"));
}

}  // namespace

std::vector<PortRow> port_rows(const sim::World& world, std::size_t first) {
    std::vector<PortRow> rows;
    for (const sim::Port& port : std::span(world.state.ports).subspan(first)) {
        if (!port.wild) rows.push_back({port.id.value, port.name, world.position(port.id)});
    }
    return rows;
}

void write_ports(Database& database, const std::vector<PortRow>& ports) {
    Statement insert = database.prepare("INSERT OR IGNORE INTO ports (id, name, x, y) VALUES (?, ?, ?, ?)");
    for (const auto& [id, name, position] : ports) {
        insert.bind(id, name, position.x, position.y).run();
        if (database.integer("SELECT changes()") > 0) seal(database, Table::ports, id, id);
    }
}

DaySample sample_day(const sim::World& world) {
    return {world.now() / sim::ticks_per_day, protocol::sea_sample(sim::take_census(world)),
            series_of(sim::SubjectKind::port).sample(world), series_of(sim::SubjectKind::realm).sample(world),
            port_rows(world, world.state.first_ports())};
}

CheckpointRow make_checkpoint(const Database& database, const sim::State& state, const Position& at) {
    return {at, save_state(state, folder_of(database.file_name()))};
}

void write_batch(Database& database, const Batch& batch) {
    if (!batch.intents.empty()) write_intents(database, batch.intents);
    write_entries(database, batch.entries);
    write_annals(database, batch.entries, batch.surveys);
    write_host_records(database, batch.records);
    write_audit(database, batch.audit);
    if (!batch.days.empty()) write_days(database, batch.days);
    for (const VisitationRow& row : batch.visitations) write_visitation(database, row);
    for (const CheckpointRow& row : batch.checkpoints) write_checkpoint(database, row);
    database.prepare("UPDATE head SET tick = ?, intent_seq = ?, event_seq = ?")
        .bind(batch.head.tick, batch.head.intent_seq, batch.head.event_seq)
        .run();
    seal(database, Table::head);
}

}  // namespace spindrift::store
