#include "server/store/visitations.hpp"

#include "protocol/views/visitations.hpp"
#include "sim/mechanics/tidings.hpp"

namespace spindrift::store {

std::vector<VisitationRow> ended_visitations(const sim::World& world) {
    std::vector<VisitationRow> rows;
    for (const sim::Event& event : world.events) {
        if (event.kind != sim::EventKind::visitation_ended) continue;
        const sim::Visitation& ended = lately_visited(world, event.port->id)->record;
        rows.push_back({ended.id.value, ended.port.value, protocol::visitation_row(world, ended).text(),
                        protocol::visitation_json(world, ended)});
    }
    return rows;
}

void write_visitation(Database& database, const VisitationRow& row) {
    database.prepare("INSERT INTO visitations (id, port, heading, record) VALUES (?, ?, ?, ?)")
        .bind(row.id, row.port, row.heading, row.record)
        .run();
}

}  // namespace spindrift::store
