#include "server/store/annal_rows.hpp"

#include <fmt/core.h>

#include "protocol/chronicle/older_links.hpp"
#include "server/store/entries.hpp"

namespace spindrift::store {

bool has_annals(Database& database) {
    return has_table(database, Table::annal_spared);
}

annals::Ref ref_in(const Statement& row, int first_column) {
    return {choice_in<protocol::LinkKind>(row, first_column), id_in(row, first_column + 1),
            row.text(first_column + 2)};
}

annals::Strand strand_in(const Statement& row) {
    return {choice_in<protocol::EpisodeKind>(row, 0), row.integer(1),
            row.is_null(2) ? std::nullopt : std::optional(ref_in(row, 2)), row.text(5)};
}

std::vector<annals::PlottedPort> plots_at(Queries& queries, sim::Tick tick) {
    return queries.all(
        "SELECT id, name, x, y, realm, state, people FROM annal_ports CROSS JOIN annal_plots ON port = id "
        "AND "
        "tick = (SELECT max(tick) FROM annal_plots WHERE port = id AND tick <= ?) ORDER BY id",
        [](const Statement& row) {
            return annals::PlottedPort{
                {id_in(row, 0), row.text(1), {row.real(2), row.real(3)}},
                {id_if_any(row, 4), choice_in<annals::PlotState>(row, 5), row.integer(6)}};
        },
        tick);
}

Citations::Citations(Database& database)
    : queries_(database),
      has_annals_(has_annals(database)),
      event_check_(database, Table::events),
      spared_check_(database, Table::annal_spared) {}

void Citations::judge(protocol::Entry& entry) {
    if (!has_annals_) return;
    const auto read = [&](const Statement& row) {
        entry.great = row.integer(0) != 0;
        entry.cause_seq = integer_if_any(row, 1);
        if (!row.is_null(2)) {
            entry.episode = {id_in(row, 2), choice_in<protocol::EpisodeKind>(row, 3), row.text(4),
                             annals::toll_in_brief(annals::toll_from_json(row.bytes(5)))};
        }
        return true;
    };
    queries_.one(
        "SELECT great, cause_seq, id, annal_episodes.kind, name, toll FROM annal_events cited "
        "LEFT JOIN annal_episodes ON id = cited.episode "
        "LEFT JOIN annal_turns turn ON turn.episode = id AND turn.seq = cited.seq WHERE cited.seq = ?",
        read, entry.seq);
}

void Citations::annotate(protocol::Entry& entry) {
    judge(entry);
    protocol::link_people(entry);
}

std::optional<protocol::Entry> Citations::find(std::int64_t seq) {
    static const std::string kept = fmt::format("SELECT {} FROM events WHERE seq = ?", entry_columns);
    static const std::string spared =
        fmt::format("SELECT {} FROM annal_spared events WHERE seq = ?", entry_columns);
    // A live world may prune it at any moment, so its row is checked while it is being read.
    const auto read_with = [&](RowCheck& check) {
        return [&](const Statement& row) {
            check.require(seq);
            return read_entry(row);
        };
    };
    auto entry = queries_.one(kept, read_with(event_check_), seq);
    if (!entry && has_annals_) entry = queries_.one(spared, read_with(spared_check_), seq);
    if (entry) annotate(*entry);
    return entry;
}

void forget_annals_before(Database& database, sim::Tick tick) {
    for (const char* sql :
         {"DELETE FROM annal_spared WHERE seq IN (SELECT seq FROM annal_events WHERE tick < ?1)",
          "DELETE FROM annal_events WHERE tick < ?1",
          "UPDATE annal_sea SET whole_from_tick = max(whole_from_tick, ?1)",
          "DELETE FROM annal_leads WHERE tick < ?1", "DELETE FROM annal_endings WHERE tick < ?1",
          // A life or an episode goes whole, so that the figures of those that stay are right.
          "DELETE FROM annal_terms WHERE person IN "
          "(SELECT person FROM annal_terms GROUP BY person HAVING max(ifnull(to_tick, ?1)) < ?1)",
          "DELETE FROM annal_deeds WHERE tick < ?1 AND person NOT IN (SELECT person FROM annal_terms)",
          "DELETE FROM annal_turns WHERE episode IN (SELECT id FROM annal_episodes WHERE closes_tick < ?1)",
          // The newest stays, or its id would be given again.
          "DELETE FROM annal_episodes WHERE closes_tick < ?1 AND id < (SELECT max(id) FROM annal_episodes)",
          "DELETE FROM annal_plots AS old WHERE EXISTS "
          "(SELECT 1 FROM annal_plots WHERE port = old.port AND tick > old.tick AND tick <= ?1)",
          "DELETE FROM annal_records AS old WHERE tick < ?1 AND since_tick = (SELECT since_tick FROM "
          "annal_records WHERE record = old.record AND value > old.value ORDER BY value LIMIT 1)"})
        database.prepare(sql).bind(tick).run();
}

}  // namespace spindrift::store
