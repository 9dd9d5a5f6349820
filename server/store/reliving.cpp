#include "server/store/reliving.hpp"

#include <fmt/core.h>

#include "protocol/chronicle/dealings.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/bad_input.hpp"
#include "server/store/checksums.hpp"
#include "server/store/entries.hpp"
#include "server/store/log.hpp"
#include "sim/pipeline/reenactment.hpp"

namespace spindrift::store {
namespace {

void unfold(const protocol::Entry& entry, std::vector<sim::Event>& events) {
    sim::Event event = protocol::event_of(entry);
    const std::vector<protocol::Dealing> dealings = protocol::folding_of(entry).dealings;
    if (dealings.empty()) events.push_back(event);
    for (const auto& [kind, good, amount, gold] : dealings) {
        std::tie(event.kind, event.good, event.amount, event.gold) = std::tie(kind, good, amount, gold);
        events.push_back(event);
    }
}

std::vector<sim::Event> events_after(Database& database, std::int64_t seq) {
    std::vector<sim::Event> events;
    RowCheck check(database, Table::events);
    Statement row =
        database.prepare(fmt::format("SELECT {} FROM events WHERE seq > ? ORDER BY seq", entry_columns));
    for (row.bind(seq); row.next();) {
        try {
            if (check.is_sound(row.integer(0))) unfold(read_entry(row), events);
        } catch (const protocol::BadInput& error) {
            log_warning(fmt::format("the world cannot follow event {}: {}", row.integer(0), error.what()));
        }
    }
    return events;
}

}  // namespace

void relive(Database& database, Start& start, const Position& head) {
    const std::vector<sim::Event> told = events_after(database, start.checkpoint.at.event_seq);
    sim::Reenactment reenactment(start.world, told);
    while (true) {
        for (std::int64_t seq = -1; seq != start.replay.intent_seq();) {
            seq = start.replay.intent_seq();
            start.replay.apply_due(start.world, seq + 1);
            reenactment.note_intent();
        }
        if (start.world.now() >= head.tick) return reenactment.finish();
        reenactment.step();
    }
}

}  // namespace spindrift::store
