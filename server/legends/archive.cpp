#include "server/legends/archive.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/chronicle/telling.hpp"

namespace spindrift::legends {

using store::choice_in;
using store::id_in;
using store::integer_if_any;

Archive::Archive(store::Reader& reader, sim::Tick latest)
    : reader_(reader),
      queries_(reader.begin_query()),
      citations_(queries_.database()),
      redactions_(store::read_redactions(queries_.database())),
      now_(std::min({latest, reader.horizon(), reader.head().tick})) {}

std::optional<protocol::Entry> Archive::entry(std::int64_t seq) {
    auto found = citations_.find(seq);
    if (!found || found->tick > now_) return std::nullopt;
    redactions_.withhold_in(*found);
    return found;
}

std::vector<protocol::Entry> Archive::entries(std::vector<std::int64_t> seqs) {
    std::ranges::sort(seqs);
    seqs.erase(std::ranges::unique(seqs).begin(), seqs.end());
    std::vector<protocol::Entry> found;
    for (const std::int64_t seq : seqs) {
        if (auto one = entry(seq)) found.push_back(std::move(*one));
    }
    return found;
}

std::optional<sim::Event> Archive::cited(std::optional<std::int64_t> seq) {
    if (!queries_.integer("SELECT 1 FROM annal_events WHERE seq = ?", seq)) return std::nullopt;
    const auto found = entry(*seq);
    return found ? std::optional(protocol::event_of(*found)) : std::nullopt;
}

annals::Ref Archive::withheld(annals::Ref ref) const {
    if (ref.kind == protocol::LinkKind::episode) ref.name = redactions_.withheld_from_prose(ref.name);
    if (ref.kind == protocol::LinkKind::person && std::ranges::count(redactions_.names, ref.name) > 0)
        ref.name = protocol::withheld_name;
    return ref;
}

annals::Term Archive::read_term(const Statement& row) {
    const auto event_in = [&](int column) -> std::optional<sim::Event> {
        if (row.is_null(column)) return std::nullopt;
        return cited(row.integer(column + 1))
            .value_or(sim::Event{.kind = choice_in<sim::EventKind>(row, column)});
    };
    const annals::Ref who = withheld({protocol::LinkKind::person, id_in(row, 0), row.text(1)});
    annals::Term term{{sim::PersonId{who.id}, who.name, choice_in<sim::Office>(row, 2)},
                      store::ref_in(row, 3),
                      {row.real(6), row.real(7)},
                      row.integer(8)};
    term.opening = event_in(10);
    if (row.is_null(9) || row.integer(9) > now_) return term;
    term.to_tick = row.integer(9);
    term.closing = event_in(12);
    return term;
}

std::optional<annals::Person> Archive::person(std::uint32_t id) {
    annals::Person person;
    for (annals::Term& term : queries_.all(
             "SELECT person, name, office, post_kind, post_id, post_name, x, y, from_tick, to_tick, "
             "from_kind, "
             "from_seq, to_kind, to_seq FROM annal_terms WHERE person = ? AND from_tick <= ? ORDER BY id",
             [&](const Statement& row) { return read_term(row); }, id, now_)) {
        annals::Term* const last = person.terms.empty() ? nullptr : &person.terms.back();
        const bool is_renaming = last != nullptr && last->to_tick == term.from_tick &&
                                 last->post.is(term.post) && last->person.office == term.person.office;
        if (is_renaming) {
            last->to_tick = term.to_tick;
            last->closing = term.closing;
            for (annals::Term& earlier : person.terms) earlier.person.name = term.person.name;
        } else {
            person.terms.push_back(std::move(term));
        }
    }
    return person.terms.empty() ? std::nullopt : std::optional(std::move(person));
}

annals::Toll Archive::toll_at(std::uint32_t episode, sim::Tick tick) {
    return queries_
        .one(
            "SELECT toll FROM annal_turns WHERE episode = ? AND tick <= ? ORDER BY seq DESC LIMIT 1",
            [](const Statement& row) { return annals::toll_from_json(row.bytes(0)); }, episode, tick)
        .value_or(annals::Toll{});
}

std::optional<annals::Episode> Archive::episode(std::int64_t id) {
    static const std::string sql = fmt::format(
        "SELECT {}, id, name, x, y, began_tick, closes_tick, "
        "(SELECT tick FROM annal_turns WHERE episode = id ORDER BY seq DESC LIMIT 1) "
        "FROM annal_episodes WHERE id = ? AND named_tick <= ?",
        store::strand_columns);
    const auto read = [&](const Statement& row) {
        annals::Episode episode{id_in(row, 6),
                                store::strand_in(row),
                                redactions_.withheld_from_prose(row.text(7)),
                                {row.real(8), row.real(9)},
                                row.integer(10)};
        if (auto& subject = episode.strand.subject) subject = withheld(*subject);
        if (const auto closes = integer_if_any(row, 11); closes && *closes <= now_)
            episode.ended_tick = annals::ends_in_quiet(episode.strand.kind) ? row.integer(12) : *closes;
        episode.toll = toll_at(episode.id, now_);
        return episode;
    };
    return queries_.one(sql, read, id, now_);
}

std::vector<annals::Episode> Archive::episodes(const std::vector<std::int64_t>& ids) {
    std::vector<annals::Episode> found;
    for (const std::int64_t id : ids) {
        if (auto one = episode(id)) found.push_back(std::move(*one));
    }
    return found;
}

std::vector<annals::Banner> Archive::realms() {
    return queries_.all(
        "SELECT id, name, colour, device, from_tick, iif(to_tick <= ?1, to_tick, NULL) FROM annal_realms "
        "WHERE from_tick <= ?1 ORDER BY id",
        [](const Statement& row) {
            return annals::Banner{id_in(row, 0), row.text(1),    id_in(row, 2),
                                  id_in(row, 3), row.integer(4), integer_if_any(row, 5)};
        },
        now_);
}

std::vector<annals::Age> Archive::ages() {
    return queries_.all(
        "SELECT name, why, from_tick, lead(from_tick) OVER (ORDER BY from_tick) FROM annal_ages "
        "WHERE from_tick <= ? ORDER BY from_tick",
        [](const Statement& row) {
            return annals::Age{row.text(0), row.text(1), row.integer(2), integer_if_any(row, 3)};
        },
        now_);
}

}  // namespace spindrift::legends
