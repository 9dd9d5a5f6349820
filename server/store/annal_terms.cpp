#include "server/store/annal_terms.hpp"

#include "protocol/records/unicode.hpp"

namespace spindrift::store {
namespace {

const std::string select_held =
    "SELECT id, person, name, office, post_kind, post_id, post_name, to_tick IS NULL FROM annal_terms WHERE ";

// A realm has many admirals and generals, where any other post has one holder.
bool is_a_command(sim::Office office) {
    return office == sim::Office::admiral || office == sim::Office::general;
}

}  // namespace

TermBook::Held TermBook::read_held(const Statement& row) {
    return {row.integer(0),
            {{sim::PersonId{id_in(row, 1)}, row.text(2), choice_in<sim::Office>(row, 3)}, ref_in(row, 4)},
            row.integer(7) != 0};
}

std::optional<TermBook::Held> TermBook::latest_of(sim::PersonId person) {
    static const std::string sql = select_held + "person = ? ORDER BY id DESC LIMIT 1";
    return queries_.one(sql, read_held, person.value);
}

void TermBook::unseat(const Held& term, sim::Tick tick) {
    queries_.run("UPDATE annal_terms SET to_tick = ? WHERE id = ?", tick, term.id);
    if (const auto strand = annals::strand_of(term.posting.person)) episodes_.close(*strand, tick);
}

void TermBook::seat(const annals::Posting& posting, const std::optional<Held>& latest, sim::Tick tick,
                    sim::Vec2 position) {
    const auto& [person, post] = posting;
    const bool is_serving = latest && latest->is_open;
    const bool stays = is_serving && latest->is_office_of(posting);
    if (stays && latest->posting.person.name == person.name) return;
    if (stays) {
        queries_.run("UPDATE annal_terms SET to_tick = ? WHERE id = ?", tick, latest->id);
    } else {
        if (is_serving) unseat(*latest, tick);
        static const std::string holders = select_held + "post_kind = ? AND post_id = ? AND +to_tick IS NULL";
        for (const Held& holder : queries_.all(holders, read_held, name_of(post.kind), post.id)) {
            if (!is_a_command(person.office) && !is_a_command(holder.posting.person.office))
                unseat(holder, tick);
        }
        if (const auto strand = annals::strand_of(person)) episodes_.open(*strand, tick, position);
    }
    queries_.run(
        "INSERT INTO annal_terms (person, name, search_name, office, post_kind, post_id, post_name, x, y, "
        "from_tick) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        person.id.value, person.name, protocol::search_form(person.name), name_of(person.office),
        name_of(post.kind), post.id, post.name, protocol::whole(position.x), protocol::whole(position.y),
        tick);
}

bool TermBook::note(const sim::Event& event, std::int64_t seq) {
    for (const annals::Posting& posting : annals::postings_in(event)) {
        const auto latest = latest_of(posting.person.id);
        // The events that follow a ship's loss still name her captain.
        if (latest && !latest->is_open && latest->is_office_of(posting)) continue;
        seat(posting, latest, event.tick, event.position);
    }
    const std::string_view kind = name_of(event.kind);
    bool changed = false;
    // An earlier event of the same tick may have shown the change, and this is the one that explains it.
    if (const auto post = annals::post_filled_by(event)) {
        const bool is_command = event.kind == sim::EventKind::leader_raised;
        for (const char* sql :
             {"UPDATE annal_terms SET from_kind = ?, from_seq = ? WHERE post_kind = ? AND post_id = ? AND "
              "from_tick = ? AND +to_tick IS NULL AND from_kind IS NULL AND office IN ('admiral', 'general') "
              "= ? "
              "RETURNING id",
              "UPDATE annal_terms SET to_kind = ?, to_seq = ? WHERE post_kind = ? AND post_id = ? AND "
              "to_tick = ? "
              "AND to_kind IS NULL AND office NOT IN ('admiral', 'general') AND NOT ? RETURNING id"})
            changed |=
                !queries_.integers(sql, kind, seq, name_of(post->kind), post->id, event.tick, is_command)
                     .empty();
    }
    const auto person = annals::person_unseated_by(event);
    if (const auto term = person ? latest_of(*person) : std::nullopt; term && term->is_open) {
        unseat(*term, event.tick);
        queries_.run("UPDATE annal_terms SET to_kind = ?, to_seq = ? WHERE id = ?", kind, seq, term->id);
        changed = true;
    }
    return changed;
}

void TermBook::note(const annals::Survey& survey) {
    std::map<sim::PersonId, Held> unseen;
    for (Statement row = queries_.database().prepare(select_held + "to_tick IS NULL"); row.next();)
        unseen.emplace(sim::PersonId{id_in(row, 1)}, read_held(row));
    std::vector<const annals::Survey::Officer*> changed;
    for (const annals::Survey::Officer& officer : survey.officers) {
        const auto term = unseen.extract(officer.posting.person.id);
        if (!term || !term.mapped().is_office_of(officer.posting) ||
            term.mapped().posting.person.name != officer.posting.person.name)
            changed.push_back(&officer);
    }
    for (const auto& [person, term] : unseen) unseat(term, survey.tick);
    for (const annals::Survey::Officer* officer : changed)
        seat(officer->posting, latest_of(officer->posting.person.id), survey.tick, officer->position);
}

}  // namespace spindrift::store
