#include "server/store/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/files/moved_fields.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/intents/intent.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/json.hpp"
#include "server/store/checksums.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

using protocol::DamagedCheckpoint;

Statement only_row(Database& database, Table table, std::string_view sql) {
    Statement row = database.prepare(sql);
    if (!row.next()) throw database.damage(describe_damage(table, 1));
    RowCheck(database, table).require(1);
    return row;
}

std::set<std::string> load_state(Database& database, std::int64_t id, sim::State& state) {
    try {
        Statement row = database.prepare("SELECT state FROM checkpoints WHERE id = ? AND state IS NOT NULL");
        if (!row.bind(id).next()) throw DamagedCheckpoint("it has been thinned out");
        return protocol::load_world_state(state, row.bytes(0));
    } catch (const DatabaseError& error) {
        if (error.is_damage()) throw DamagedCheckpoint(error.cause());
        throw;
    }
}

bool apply_if_allowed(sim::World& world, const std::string& text) {
    protocol::Intent intent;
    try {
        protocol::patch_from_text(protocol::mutable_value_of(intent), text, "intent", {.lenient = true});
        if (protocol::check(world, intent)) return false;
        protocol::apply(world, intent);
    } catch (const protocol::BadInput&) {
        return false;
    }
    return true;
}

std::string rules_text(Database& database, std::int64_t intent_seq) {
    if (!has_table(database, Table::rule_changes)) return read_birth(database).rules;
    Statement row = database.prepare(
        "SELECT intent_seq, rules FROM rule_changes WHERE intent_seq <= ? ORDER BY intent_seq DESC LIMIT 1");
    if (!row.bind(intent_seq).next()) return read_birth(database).rules;
    RowCheck(database, Table::rule_changes).require(row.integer(0));
    return row.text(1);
}

}  // namespace

Birth read_birth(Database& database) {
    const Statement row =
        only_row(database, Table::world, "SELECT id, seed, islands, rules, scenario FROM world");
    return {row.text(0), row.text(1), row.integer(2), row.text(3),
            row.is_null(4) ? std::nullopt : std::optional(row.text(4))};
}

sim::Rules read_rules(Database& database, std::int64_t intent_seq) {
    try {
        return protocol::read_stored_rules(rules_text(database, intent_seq));
    } catch (const protocol::BadInput& error) {
        throw database.damage(std::string("its stored ") + error.what());
    }
}

Position read_head(Database& database) {
    const Statement row = only_row(database, Table::head, "SELECT tick, intent_seq, event_seq FROM head");
    return {row.integer(0), row.integer(1), row.integer(2)};
}

std::vector<CheckpointRecord> read_checkpoints(Database& database) {
    // typeof answers without reading the state itself.
    Statement row = database.prepare(
        "SELECT id, tick, intent_seq, event_seq, revision, digest, typeof(state) != 'null' "
        "FROM checkpoints ORDER BY id");
    std::vector<CheckpointRecord> records;
    while (row.next()) {
        records.push_back({row.integer(0),
                           {row.integer(1), row.integer(2), row.integer(3)},
                           static_cast<std::uint32_t>(row.integer(4)),
                           row.text(5),
                           row.integer(6) != 0});
    }
    return records;
}

Loaded load_world(Database& database, const CheckpointRecord& checkpoint) {
    if (!RowCheck(database, Table::checkpoints).is_sound(checkpoint.id))
        throw DamagedCheckpoint("its record is not as it was written");
    sim::World world{.rules = read_rules(database, checkpoint.at.intent_seq)};
    std::set<std::string> dropped = load_state(database, checkpoint.id, world.state);
    if (world.now() != checkpoint.at.tick) throw DamagedCheckpoint("it is of another moment");
    sim::rebuild_derived(world);
    return {std::move(world), std::move(dropped)};
}

void Replay::read_ahead() {
    // The head is read first, since a live journal may grow between the two.
    const Position head = read_head(*database_);
    complete_before_ = head.tick;
    RowCheck check(*database_, Table::intents);
    Statement row =
        database_->prepare("SELECT seq, tick, intent FROM intents WHERE seq > ? ORDER BY seq LIMIT 256");
    // Damage counts only when its turn comes, so that the history before it can still be had.
    std::int64_t seq = intent_seq_;
    for (row.bind(intent_seq_); row.next();) {
        if (row.integer(0) == ++seq && check.is_sound(seq)) {
            ahead_.push_back({seq, row.integer(1), row.text(2)});
        } else {
            ahead_.push_back({seq, std::min(row.integer(1), head.tick), std::nullopt});
        }
    }
    if (ahead_.empty() && seq < head.intent_seq) ahead_.push_back({seq + 1, head.tick, std::nullopt});
    if (!ahead_.empty()) complete_before_ = 0;
    // Checkpoints are pruned before the intents that they cover, so asking last tells a gap from damage.
    if (!ahead_.empty() &&
        intent_seq_ < database_->integer("SELECT intent_seq FROM checkpoints ORDER BY id LIMIT 1"))
        throw HistoryPruned();
}

void Replay::apply_due(sim::World& world, std::int64_t last_seq) {
    while (intent_seq_ < last_seq) {
        if (ahead_.empty() && world.now() >= complete_before_) read_ahead();
        if (ahead_.empty() || ahead_.front().tick > world.now()) return;
        if (!ahead_.front().intent)
            throw database_->damage(describe_damage(Table::intents, ahead_.front().seq));
        intent_seq_ = ahead_.front().seq;
        if (!apply_if_allowed(world, *ahead_.front().intent)) refused_.push_back(intent_seq_);
        ahead_.pop_front();
    }
}

void Replay::step(sim::World& world) {
    apply_due(world);
    sim::step(world);
}

Start start_before(Database& database, sim::Tick tick) {
    const std::vector<CheckpointRecord> records = read_checkpoints(database);
    std::vector<std::string> damage;
    for (auto record = records.rbegin(); record != records.rend(); ++record) {
        if (!record->has_state || record->at.tick > tick) continue;
        try {
            return {load_world(database, *record), *record, Replay(database, record->at.intent_seq), damage};
        } catch (const DamagedCheckpoint& error) {
            damage.push_back(
                fmt::format("the checkpoint at tick {} is damaged: {}", record->at.tick, error.what()));
        }
    }
    throw database.damage(fmt::format("it has no sound checkpoint at or before tick {}{}", tick,
                                      damage.empty() ? "" : "; " + damage.front()));
}

}  // namespace spindrift::store
