// What a world file keeps for its host. None of it is part of the world, so no replay reads it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/chronicle/redaction.hpp"

namespace spindrift::store {

class Database;

struct HostRecord {
    std::string kind;
    std::string key;
    std::optional<std::string> value;  // JSON; with none, the record is deleted
};

struct AuditLine {
    std::string actor;
    std::string name;
    std::string address;
    std::string deed;
    // The file gives these two.
    std::int64_t seq = 0;
    std::string time;
};

// A damaged record is left out, with a warning.
std::vector<HostRecord> read_host_records(Database& database);

HostRecord redaction_of(const std::string& name);
protocol::Redactions read_redactions(Database& database);

// Call these within a transaction.
void write_host_records(Database& database, const std::vector<HostRecord>& records);
void write_audit(Database& database, const std::vector<AuditLine>& lines);

}  // namespace spindrift::store
