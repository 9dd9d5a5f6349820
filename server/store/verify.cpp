#include <fmt/format.h>

#include <algorithm>

#include "protocol/chronicle/dealings.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/checkpoint.hpp"
#include "server/store/checksums.hpp"
#include "server/store/entries.hpp"
#include "server/store/history.hpp"
#include "server/store/upkeep.hpp"
#include "server/store/world_file.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

// The replay has left the recorded history, so nothing after it can be compared.
class Divergence : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::string digest_of(const sim::World& world) {
    return protocol::digest(protocol::value_of(world.state));
}

class Verifier {
public:
    Verifier(const std::string& path, const std::function<void(double)>& progress)
        : database_(open_to_read(path)), progress_(progress) {}

    VerifyReport verify(sim::Tick from_tick) {
        try {
            check_structure();
            verdict_.parent = read_parent(database_);
            // Checkpoints before the head, so that none from a live file is ahead of it.
            const std::vector<CheckpointRecord> records = read_checkpoints(database_);
            head_ = read_head(database_);
            verdict_.from_tick = verdict_.tick = head_.tick;
            if (const CheckpointRecord* first = open_checkpoints(records, from_tick)) replay(records, *first);
        } catch (const Divergence& error) {
            verdict_.faults.emplace_back(error.what());
        } catch (const HistoryPruned&) {
            throw std::runtime_error(
                "the server has pruned the history that was being replayed; verify a backup, or give "
                "--from-day");
        } catch (const DatabaseError& error) {
            if (error.is_busy()) throw;
            verdict_.faults.push_back(
                fmt::format("the replay cannot go on from tick {}: {}", reached_, error.cause()));
        }
        return verdict_;
    }

private:
    void check_structure() {
        for (Statement row = database_.prepare("PRAGMA integrity_check(5)"); row.next();) {
            if (row.bytes(0) != "ok") verdict_.faults.push_back("the file is damaged: " + row.text(0));
        }
        for (const std::string& damage : damaged_rows(database_))
            verdict_.faults.push_back("the file is damaged: " + damage);
    }

    bool is_sound(const CheckpointRecord& record) {
        try {
            const sim::World world = load_world(database_, record).world;
            if (record.revision != sim::revision || digest_of(world) == record.digest) return true;
            throw protocol::DamagedCheckpoint("its state does not have its digest");
        } catch (const protocol::DamagedCheckpoint& error) {
            // A running server may have thinned it out since it was listed.
            if (database_.integer(fmt::format("SELECT typeof(state) != 'null' FROM checkpoints WHERE id = {}",
                                              record.id)) != 0) {
                verdict_.faults.push_back(
                    fmt::format("the checkpoint at tick {} is damaged: {}", record.at.tick, error.what()));
            }
            return false;
        }
    }

    // Returns the one to replay from, if this release wrote any.
    const CheckpointRecord* open_checkpoints(const std::vector<CheckpointRecord>& records,
                                             sim::Tick from_tick) {
        const CheckpointRecord* first = nullptr;
        if (!std::ranges::is_sorted(records, {}, &CheckpointRecord::revision))
            verdict_.faults.emplace_back("the file is damaged: its checkpoints' revisions are out of order");
        for (const CheckpointRecord& record : records) {
            if (!record.has_state || !is_sound(record)) continue;
            if (record.revision != sim::revision) {
                ++verdict_.older_checkpoints;
            } else if (first == nullptr || (record.at.tick <= from_tick && record.at.tick > first->at.tick)) {
                first = &record;
            }
        }
        if (first == nullptr && verdict_.older_checkpoints == 0)
            verdict_.faults.emplace_back("there is no sound checkpoint");
        return first;
    }

    void replay(const std::vector<CheckpointRecord>& records, const CheckpointRecord& first) {
        sim::World world = load_world(database_, first).world;
        Replay replay(database_, first.at.intent_seq);
        verdict_.from_tick = first.at.tick;
        event_seq_ = first.at.event_seq;
        for (const CheckpointRecord& record : records) {
            if (record.id <= first.id) continue;
            advance(world, replay, record.at);
            if (digest_of(world) != record.digest) {
                throw Divergence(fmt::format("at tick {} the replay's digest is {}, but {} was recorded",
                                             record.at.tick, digest_of(world), record.digest));
            }
            ++verdict_.digests;
        }
        advance(world, replay, head_);
        verdict_.intents = head_.intent_seq - first.at.intent_seq;
        verdict_.digest = digest_of(world);
    }

    void advance(sim::World& world, Replay& replay, const Position& goal) {
        while (true) {
            reached_ = world.now();
            replay.apply_due(world, goal.intent_seq);
            if (!replay.refused().empty())
                throw Divergence(fmt::format("at tick {} the replay refuses intent {}", world.now(),
                                             replay.refused().front()));
            compare_events(world);
            if (world.now() >= goal.tick) break;
            sim::step(world);
            if (world.now() % 100 == 0) {
                progress_(static_cast<double>(world.now() - verdict_.from_tick) /
                          static_cast<double>(head_.tick - verdict_.from_tick));
            }
        }
        if (replay.intent_seq() != goal.intent_seq || event_seq_ != goal.event_seq) {
            throw Divergence(
                fmt::format("by tick {} the replay has {} intents and {} events, but {} and {} were recorded",
                            goal.tick, replay.intent_seq(), event_seq_, goal.intent_seq, goal.event_seq));
        }
    }

    bool is_pruned(const sim::Event& event) {
        if (event.tick >= pruned_tick_) pruned_tick_ = database_.integer("SELECT pruned_tick FROM head");
        return event.tick < pruned_tick_;
    }

    // By her next entry of that sort.
    bool is_accounted_for(const sim::Event& dealing) {
        Statement row = database_.prepare(
            fmt::format("SELECT {} FROM events WHERE ship = ? AND seq >= ? ORDER BY seq", entry_columns));
        for (row.bind(dealing.ship->id.value, event_seq_); row.next();) {
            const protocol::Entry entry = read_entry(row);
            if (!protocol::is_dealing(entry.kind)) continue;
            try {
                return protocol::accounts_for(entry, dealing, event_seq_);
            } catch (const protocol::BadInput&) {
                return false;
            }
        }
        return false;
    }

    void compare_events(sim::World& world) {
        for (const sim::Event& event : world.events) {
            Statement row = database_.prepare("SELECT tick, kind FROM events WHERE seq = ?");
            const bool found = row.bind(++event_seq_).next();
            if (!found && is_pruned(event)) continue;
            const bool agrees =
                protocol::is_dealing(name_of(event.kind))
                    ? is_accounted_for(event)
                    : found && row.integer(0) == event.tick && row.bytes(1) == sim::name_of(event.kind);
            if (!agrees) {
                throw Divergence(fmt::format("at tick {} the replay's event {} ({}) is {} the chronicle",
                                             event.tick, event_seq_, sim::name_of(event.kind),
                                             found ? "not the one in" : "missing from"));
            }
            if (found) ++verdict_.events;
        }
        world.events.clear();
    }

    Database database_;
    const std::function<void(double)>& progress_;
    Position head_;
    sim::Tick reached_ = 0;
    sim::Tick pruned_tick_ = 0;
    std::int64_t event_seq_ = 0;
    VerifyReport verdict_;
};

}  // namespace

VerifyReport verify(const std::string& path, std::int64_t from_tick,
                    const std::function<void(double)>& progress) {
    return Verifier(path, progress).verify(from_tick);
}

}  // namespace spindrift::store
