#include "server/store/opening.hpp"

#include <fmt/format.h>

#include "protocol/chronicle/telling.hpp"
#include "protocol/files/document.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "server/store/annalist.hpp"
#include "server/store/batch.hpp"
#include "server/store/checksums.hpp"
#include "server/store/log.hpp"
#include "server/store/parent.hpp"
#include "server/store/reliving.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::store {
namespace {

// The flags that founded a world still resume it after the host has changed its rules.
std::string contradicted_rule(Database& database, const protocol::Origin& origin) {
    const auto changes_to = [&](const sim::Rules& rules) {
        return protocol::rule_changes(rules, protocol::amended(rules, origin.rule_files()));
    };
    if (changes_to(read_rules(database, 0)).empty()) return "";
    const auto changes = changes_to(read_rules(database));
    if (changes.empty()) return "";
    std::string flags = origin.rules ? "--rules " + origin.rules->name : "";
    if (!origin.settings.empty()) flags += flags.empty() ? "--set" : " with --set";
    const auto& [key, was, now] = changes.front();
    const bool is_short = (was + now).find_first_of("[{") == std::string::npos;
    return fmt::format("its rules are not those of {}: {}", flags,
                       is_short ? fmt::format("{} is {}, not {}", key, was, now) : key + " is not the same");
}

std::string contradiction(Database& database, const protocol::Origin& origin) {
    const Birth birth = read_birth(database);
    if (origin.seed && std::to_string(*origin.seed) != birth.seed) {
        return fmt::format("its seed is {}, but --seed is {}", birth.seed, *origin.seed);
    }
    if (origin.islands && *origin.islands != birth.islands) {
        return fmt::format("it has {} islands, but --islands is {}", birth.islands, *origin.islands);
    }
    if (std::string fault = contradicted_rule(database, origin); !fault.empty()) return fault;
    if (origin.scenario &&
        !(birth.scenario && protocol::same_meaning(*origin.scenario, {"scenario", *birth.scenario}))) {
        return fmt::format("it did not begin from --scenario {}", origin.scenario->name);
    }
    return "";
}

// The events of this stretch are in the chronicle already, so they are only counted.
std::int64_t replay_to(Start& start, const Position& head) {
    std::int64_t event_seq = start.checkpoint.at.event_seq;
    while (true) {
        start.replay.apply_due(start.world);
        event_seq += std::ssize(start.world.events);
        start.world.events.clear();
        if (start.world.now() >= head.tick) return event_seq;
        sim::step(start.world);
    }
}

}  // namespace

void bring_up_to_date(Database& database) {
    migrate(database);
    compile_annals(database);
}

void create_world_in(Database& database, sim::World& world, const std::optional<protocol::Document>& scenario,
                     std::vector<VisitationRow> visitations) {
    Batch batch{.head = {world.now()},
                .days = {sample_day(world)},
                .surveys = {protocol::annals::survey_of(world.state, 0)},
                .visitations = std::move(visitations)};
    for (const sim::Event& event : world.events)
        batch.entries.push_back(protocol::entry_of(event, ++batch.head.event_seq));
    world.events.clear();
    batch.checkpoints.push_back(make_checkpoint(database, world.state, batch.head));

    Transaction transaction(database);
    migrate(database);
    database
        .prepare(
            "INSERT INTO world (id, seed, islands, rules, scenario) VALUES (lower(hex(randomblob(8))), ?, ?, "
            "?, ?)")
        .bind(std::to_string(world.state.seed), world.state.first_ports(),
              protocol::stored_rules(world.rules),
              scenario ? std::optional<std::string_view>(scenario->text) : std::nullopt)
        .run();
    database.execute("INSERT INTO head (tick, intent_seq, event_seq) VALUES (0, 0, 0)");
    write_ports(database, port_rows(world));
    seal(database, Table::world);
    write_batch(database, batch);
    transaction.commit();
}

sim::World resume_world_in(WritableFile& file, const protocol::Origin& origin) {
    Database& database = file.database();
    if (const std::string fault = contradiction(database, origin); !fault.empty()) {
        throw protocol::BadInput(
            fmt::format("{} already holds a world, and {}. Leave the flag out to resume it, "
                        "or give another --world.",
                        database.path(), fault));
    }
    const Position head = read_head(database);
    Start start = start_before(database, head.tick);
    warn_of_retired_rules({protocol::Document{database.path(), read_birth(database).rules}});
    if (const auto parent = read_parent(database)) log_info(database.path() + " is " + describe(*parent));
    for (const std::string& damage : start.damage)
        log_warning(fmt::format("{}: {}; going back to an older one", database.path(), damage));
    if (!start.dropped.empty())
        log_warning(
            fmt::format("this release has no use for the stored fields {}", fmt::join(start.dropped, ", ")));

    const bool upgraded = start.checkpoint.revision != sim::revision;
    const bool replayed = start.checkpoint.at != head;
    if (upgraded) {
        if (replayed) relive(database, start, head);
    } else if (replay_to(start, head) != head.event_seq || !start.replay.refused().empty()) {
        throw std::runtime_error(
            fmt::format("{0} does not replay to where it stopped, and has been left as it is. "
                        "`spindrift verify {0}` says where it goes astray.",
                        database.path()));
    }
    if (upgraded && replayed) {
        log_warning(fmt::format(
            "an older release did not stop cleanly, so ticks {} to {} were lived again under this one, "
            "following the chronicle; {} of their intents no longer apply",
            start.checkpoint.at.tick, head.tick, start.replay.refused().size()));
    } else if (replayed) {
        log_info(
            fmt::format("replayed ticks {} to {} from the journal", start.checkpoint.at.tick, head.tick));
    }

    for (const std::string& damage : damaged_rows(database, Table::intents)) {
        log_warning(fmt::format("{} is damaged: {}. The present does not depend on it, but rewinding does.",
                                database.path(), damage));
    }

    file.begin_writing();
    Transaction transaction(database);
    bring_up_to_date(database);
    if (upgraded || replayed)
        write_batch(database,
                    {.head = head, .checkpoints = {make_checkpoint(database, start.world.state, head)}});
    transaction.commit();
    return std::move(start.world);
}

}  // namespace spindrift::store
