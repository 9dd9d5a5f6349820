#include "server/store/visitations.hpp"

#include <algorithm>

#include "protocol/records/json.hpp"
#include "protocol/views/visitations.hpp"
#include "server/store/checksums.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"

namespace spindrift::store {

std::vector<VisitationRow> ended_visitations(const sim::World& world) {
    std::vector<VisitationRow> rows;
    for (const sim::Event& event : world.events) {
        if (event.kind != sim::EventKind::visitation_ended) continue;
        const sim::Visitation& ended = lately_visited(world, event.port->id)->record;
        rows.push_back({ended.id.value, ended.port.value,
                        to_json_text(protocol::VisitationRowView{world, ended}),
                        to_json_text(protocol::VisitationView{world, ended})});
    }
    return rows;
}

std::vector<VisitationRow> past_visitations(Database& database, const sim::World& world) {
    const sim::Visitations& all = world.state.visitations;
    std::vector<VisitationRow> rows;
    RowCheck check(database, Table::visitations);
    Statement row = database.prepare("SELECT id, port, heading, record FROM visitations WHERE id < ?");
    for (row.bind(all.begun); row.next();) {
        const auto id = static_cast<std::uint32_t>(row.integer(0));
        if (std::ranges::any_of(all.running, [&](const sim::Visitation& one) { return one.id.value == id; }))
            continue;
        check.require(id);
        rows.push_back({id, static_cast<std::uint32_t>(row.integer(1)), row.text(2), row.text(3)});
    }
    return rows;
}

void write_visitation(Database& database, const VisitationRow& row) {
    database.prepare("INSERT INTO visitations (id, port, heading, record) VALUES (?, ?, ?, ?)")
        .bind(row.id, row.port, row.heading, row.record)
        .run();
    seal(database, Table::visitations, row.id, row.id);
}

}  // namespace spindrift::store
