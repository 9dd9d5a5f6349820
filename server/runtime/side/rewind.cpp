#include "server/runtime/side/rewind.hpp"

#include "protocol/words/headline.hpp"
#include "server/net/log.hpp"
#include "server/net/problem.hpp"
#include "server/store/annal_rows.hpp"
#include "server/store/host_records.hpp"
#include "server/store/moment.hpp"
#include "server/store/world_file.hpp"

namespace spindrift::host {
namespace {

// A rewind that has caught up waits this long, so that it does not stop and start at every commit.
constexpr double seconds_between_looks = 1;

}  // namespace

Rewind::Rewind(const std::string& world_path, sim::Tick tick, sim::World& world)
    : database_(store::open_to_read(world_path)),
      redactions_(store::read_redactions(database_)),
      goal_(tick),
      last_tick_(tick) {
    store::Start start = store::start_toward(database_, tick);
    world = std::move(start.world);
    redactions_.withhold_in(world);
    checkpoint_ = start.checkpoint;
    replay_ = std::move(start.replay);
    if (!store::from_older_release(checkpoint_)) return;
    goal_ = world.now();
    dead_end_ = "an older release wrote this part of the history, so only its checkpoints can be shown";
}

// Whatever goes wrong here must stop this world alone.
void Rewind::step(sim::World& world) {
    const std::int64_t intents_before = replay_->intent_seq();
    try {
        replay_->step(world);
        if (!replay_->refused().empty())
            dead_end_ = "the journal does not replay from here; see `spindrift verify`";
    } catch (const store::HistoryPruned& error) {
        dead_end_ = error.what();
    } catch (const store::DatabaseError& error) {
        dead_end_ = std::string("the journal cannot be read: ") + error.what();
    }
    // Only an intent brings a name into the world.
    if (replay_->intent_seq() != intents_before) redactions_.withhold_in(world);
}

void Rewind::look_for_more_history() {
    if (net::seconds_since(looked_at_) < seconds_between_looks) return;
    looked_at_ = net::Steady::now();
    try {
        last_tick_ = store::read_head(database_).tick;
    } catch (const std::runtime_error& error) {
        dead_end_ = std::string("the world file cannot be read: ") + error.what();
    }
}

std::string Rewind::why_held(const sim::World& world) {
    if (hurries(world)) return "seeking";
    if (dead_end_.empty() && world.now() >= last_tick_) look_for_more_history();
    if (!dead_end_.empty()) return dead_end_;
    return world.now() >= last_tick_ ? "this has caught up with the present" : "";
}

bool Rewind::hurries(const sim::World& world) const {
    return world.now() < goal_ && dead_end_.empty();
}

void Rewind::judge(protocol::Entry& entry) {
    if (entry.importance < protocol::newsworthy) return;
    try {
        // A pruned chronicle may have left this world counting its events from elsewhere.
        auto kept = store::Citations(database_).find(entry.seq);
        if (!kept || kept->tick != entry.tick || kept->kind != entry.kind) return;
        redactions_.withhold_in(*kept);
        entry = std::move(*kept);
    } catch (const store::DatabaseError& error) {
        net::log_error(error.what());
    }
}

void Rewind::vet(const protocol::Intent& /*intent*/) const {
    throw net::Problem(net::Code::refused, "the past cannot be changed: return to the present first",
                       "in_the_past");
}

}  // namespace spindrift::host
