#include "server/store/host_records.hpp"

#include "server/store/checksums.hpp"
#include "server/store/log.hpp"

namespace spindrift::store {
namespace {

constexpr std::string_view redaction_kind = "redaction";

void seal_last_row(Database& database, Table table) {
    const std::int64_t id = database.integer("SELECT last_insert_rowid()");
    seal(database, table, id, id);
}

}  // namespace

std::vector<HostRecord> read_host_records(Database& database) {
    std::vector<HostRecord> records;
    if (!has_table(database, Table::host_records)) return records;
    RowCheck check(database, Table::host_records);
    for (Statement row = database.prepare("SELECT id, kind, key, value FROM host_records"); row.next();) {
        if (check.is_sound(row.integer(0))) {
            records.push_back({row.text(1), row.text(2), row.text(3)});
        } else {
            log_warning(database.path() + " is damaged: " +
                        describe_damage(Table::host_records, row.integer(0)) + ", and is passed over");
        }
    }
    return records;
}

HostRecord redaction_of(const std::string& name) {
    return {std::string(redaction_kind), name, "{}"};
}

protocol::Redactions read_redactions(Database& database) {
    protocol::Redactions redactions;
    if (!has_table(database, Table::host_records)) return redactions;
    Statement row = database.prepare("SELECT key FROM host_records WHERE kind = ? AND key != ''");
    for (row.bind(redaction_kind); row.next();) redactions.names.push_back(row.text(0));
    return redactions;
}

void write_host_records(Database& database, const std::vector<HostRecord>& records) {
    for (const auto& [kind, key, value] : records) {
        database.prepare("DELETE FROM host_records WHERE kind = ? AND key = ?").bind(kind, key).run();
        if (!value) continue;
        database.prepare("INSERT INTO host_records (kind, key, value) VALUES (?, ?, ?)")
            .bind(kind, key, *value)
            .run();
        seal_last_row(database, Table::host_records);
    }
}

void write_audit(Database& database, const std::vector<AuditLine>& lines) {
    for (const AuditLine& line : lines) {
        database.prepare("INSERT INTO audit (actor, name, address, deed) VALUES (?, ?, ?, ?)")
            .bind(line.actor, line.name, line.address, line.deed)
            .run();
        seal_last_row(database, Table::audit);
    }
}

}  // namespace spindrift::store
