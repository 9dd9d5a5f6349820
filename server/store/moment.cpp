#include "server/store/moment.hpp"

#include <fmt/core.h>

#include "protocol/files/document.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/files/settings.hpp"
#include "protocol/records/bad_input.hpp"
#include "server/store/host_records.hpp"
#include "server/store/log.hpp"
#include "server/store/opening.hpp"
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

void check_diversion(Database& database, const protocol::Diversion& diversion) {
    warn_of_retired_rules(diversion.rule_files);
    protocol::amended(read_rules(database), diversion.rule_files);
    if (diversion.scenario) protocol::with_document(*diversion.scenario, [](const nlohmann::json&) {});
}

Parent branch(const std::string& path, const BranchOrder& order, const Progress& progress) {
    require_room_for(order.path);
    Database database = open_to_read(path);
    const protocol::Diversion& diversion = order.diversion;
    check_diversion(database, diversion);

    sim::World world = world_at(path, order.tick, progress);
    const sim::Rules rules_then = world.rules;
    read_redactions(database).withhold_in(world);
    protocol::divert(world, diversion);
    Parent parent{.world = read_birth(database).id,
                  .file = path.substr(path.rfind('/') + 1),
                  .tick = world.now(),
                  .had_scenario = diversion.scenario.has_value()};
    for (const protocol::Setting& setting : protocol::settings_between(rules_then, world.rules))
        parent.settings.push_back(setting.text());
    if (diversion.dice_seed) parent.dice_seed = std::to_string(*diversion.dice_seed);
    write_new_file(order.path, [&](const std::string& partial) {
        Database made(partial, Database::Access::write);
        create_world_in(made, world, diversion.scenario, past_visitations(database, world));
        write_parent(made, parent);
        Transaction transaction(made);
        write_host_records(made, read_host_records(database));
        transaction.commit();
    });
    return parent;
}

}  // namespace spindrift::store
