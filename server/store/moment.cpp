#include "server/store/moment.hpp"

#include <fmt/core.h>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "server/store/log.hpp"
#include "server/store/opening.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

constexpr sim::Tick ticks_between_progress = 100;

}  // namespace

bool from_older_release(const CheckpointRecord& checkpoint) {
    return checkpoint.revision != sim::revision;
}

Start start_toward(Database& database, sim::Tick tick) {
    const sim::Tick first = database.integer("SELECT tick FROM checkpoints ORDER BY id LIMIT 1");
    const sim::Tick last = read_head(database).tick;
    if (tick < first || tick > last) {
        throw protocol::BadInput(fmt::format(
            "tick: this world's history runs from tick {} to {} (day {:.2f} to {:.2f}), not to {}", first,
            last, sim::in_days(first), sim::in_days(last), tick));
    }
    return start_before(database, tick);
}

sim::World world_at(const std::string& path, std::optional<sim::Tick> tick, const Progress& progress) {
    Database database = open_to_read(path);
    const Position head = read_head(database);
    const sim::Tick goal = tick.value_or(head.tick);
    Start start = start_toward(database, goal);
    sim::World world = std::move(start.world);
    Replay& replay = start.replay;
    const sim::Tick from = world.now();
    if (from_older_release(start.checkpoint) && from != goal) {
        throw protocol::BadInput(
            fmt::format("tick: an older release wrote the history at tick {}, so it cannot be replayed; its "
                        "last checkpoint before that is at tick {}",
                        goal, from));
    }
    while (world.now() < goal) {
        replay.step(world);
        world.events.clear();
        if (world.now() % ticks_between_progress == 0)
            progress(static_cast<double>(world.now() - from) / static_cast<double>(goal - from));
    }
    if (!tick) replay.apply_due(world, head.intent_seq);
    world.events.clear();
    if (!replay.refused().empty()) {
        throw std::runtime_error(fmt::format(
            "{0} does not replay exactly. `spindrift verify {0}` says where it goes astray.", path));
    }
    return world;
}

sim::Tick branch(const std::string& path, const BranchOrder& order, const Progress& progress) {
    // A mistake in the name or the rules is found before the replay, which may be long.
    require_room_for(order.path);
    Database database = open_to_read(path);
    sim::Rules rules = read_rules(database);
    if (order.rules) {
        warn_of_retired_rules(*order.rules);
        protocol::apply_rules_file(rules, *order.rules);
    }

    sim::World world = world_at(path, order.tick, progress);
    world.rules = std::move(rules);
    sim::rebuild_derived(world);
    write_new_file(order.path, [&](const std::string& partial) {
        Database made(partial, Database::Access::write);
        create_world_in(made, world, std::nullopt, past_visitations(database, world));
    });
    return world.now();
}

}  // namespace spindrift::store
