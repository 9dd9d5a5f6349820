// What one transaction adds to a world file.
#pragma once

#include <vector>

#include "protocol/annals/survey.hpp"
#include "server/store/history.hpp"
#include "server/store/snapshot.hpp"
#include "server/store/store.hpp"
#include "server/store/visitations.hpp"

namespace spindrift::store {

struct JournalRow {
    Receipt receipt;
    JournalEntry entry;
};

struct PortRow {
    std::uint32_t id = 0;
    std::string name;
    sim::Vec2 position;
};

// From that id on. A wild isle is no port until it is settled.
std::vector<PortRow> port_rows(const sim::World& world, std::size_t first = 0);
// Those that are there already stay as they are.
void write_ports(Database& database, const std::vector<PortRow>& ports);

struct DaySample {
    std::int64_t day = 0;
    std::vector<double> sea;
    std::vector<double> ports;
    std::vector<double> realms;
    std::vector<PortRow> colonies;
};

DaySample sample_day(const sim::World& world);

struct CheckpointRow {
    Position at;
    SavedState checkpoint;
};

// For that file.
CheckpointRow make_checkpoint(const Database& database, const sim::State& state, const Position& at);

// The head moves in the same transaction as all that led to it, so a file is never part-way through a tick.
struct Batch {
    Position head;
    std::vector<JournalRow> intents;
    std::vector<protocol::Entry> entries;
    std::vector<DaySample> days;
    std::vector<protocol::annals::Survey> surveys;
    std::vector<CheckpointRow> checkpoints;
    std::vector<VisitationRow> visitations;
    std::vector<HostRecord> records;
    std::vector<AuditLine> audit;
};

// Call within a transaction.
void write_batch(Database& database, const Batch& batch);

}  // namespace spindrift::store
