#include "server/legends/search.hpp"

#include "protocol/annals/phrases.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/unicode.hpp"

namespace spindrift::legends {
namespace {

using protocol::LinkKind;
using protocol::MatchView;

std::optional<MatchView> match_person(Archive& archive, std::uint32_t id) {
    const auto person = archive.person(id);
    if (!person) return std::nullopt;
    const sim::Keeper& keeper = person->keeper();
    return MatchView{LinkKind::person,
                     id,
                     keeper.name,
                     person->terms.back().position,
                     annals::title_in_a_sentence(keeper.office),
                     keeper,
                     annals::line_about(person->terms)};
}

std::optional<MatchView> match_episode(Archive& archive, std::uint32_t id, const std::string& needle) {
    const auto episode = archive.episode(id);
    // It may have been found by a name that is withheld.
    if (!episode || protocol::search_form(episode->name).find(needle) == std::string::npos)
        return std::nullopt;
    const std::string began = annals::day_text(episode->began_tick);
    return MatchView{LinkKind::episode,
                     id,
                     episode->name,
                     episode->position,
                     std::string(name_of(episode->strand.kind)),
                     std::nullopt,
                     episode->ended_tick ? "Days " + began + " to " + annals::day_text(*episode->ended_tick)
                                         : "Since day " + began};
}

std::optional<MatchView> match_ended(Archive& archive, LinkKind kind, std::uint32_t id) {
    const auto ending = ending_of(archive, {static_cast<sim::SubjectKind>(kind), id});
    if (!ending) return std::nullopt;
    const sim::Event event = protocol::event_of(*ending);
    const bool is_ship = kind == LinkKind::ship;
    const auto party = annals::party_in(event, is_ship ? sim::Part::ship : sim::Part::realm);
    if (!party) return std::nullopt;
    return MatchView{kind,
                     id,
                     party->name,
                     event.position,
                     is_ship ? "lost ship" : "ended realm",
                     party->keeper,
                     "Day " + annals::day_text(event.tick) + ": " + ending->text};
}

}  // namespace

std::optional<protocol::Entry> ending_of(Archive& archive, sim::Subject subject) {
    const auto seq =
        archive.queries().integer("SELECT seq FROM annal_endings WHERE subject_kind = ? AND subject_id = ?",
                                  name_of(subject.kind), subject.id);
    return seq ? archive.entry(*seq) : std::nullopt;
}

std::vector<MatchView> search_the_past(Archive& archive, std::string_view text, std::size_t limit) {
    const std::string needle = protocol::needle_of(text);
    if (needle.empty()) return {};
    const std::string hidden = protocol::to_json_text(archive.redactions().names);
    // The whole name, then the start of a word; and among namesakes, whoever did most. A reign or a pirate's
    // career counts for its weight.
    const auto found = archive.queries().all(
        "SELECT kind, id FROM ("
        "SELECT 'person' AS kind, person AS id, search_name, "
        "(SELECT count(*) FROM annal_deeds WHERE person = annal_terms.person AND tick <= ?2) + "
        "iif(office IN ('sovereign', 'pirate_captain'), (SELECT total((SELECT weight FROM annal_turns WHERE "
        "episode = told.id AND tick <= ?2 ORDER BY seq DESC LIMIT 1)) FROM annal_episodes told "
        "WHERE told.kind IN ('career', 'reign') AND key = annal_terms.person), 0) AS fame FROM annal_terms "
        "WHERE instr(search_name, ?1) AND from_tick <= ?2 AND name NOT IN (SELECT value FROM json_each(?3)) "
        "UNION ALL SELECT 'episode', id, search_name, 1 FROM annal_episodes WHERE named_tick <= ?2 AND "
        "instr(search_name, ?1) "
        "UNION ALL SELECT subject_kind, subject_id, search_name, 1 FROM annal_endings "
        "WHERE subject_kind != 'war' AND tick <= ?2 AND instr(search_name, ?1)) GROUP BY kind, id "
        "ORDER BY max(search_name = ?1) DESC, max(instr(' ' || search_name, ' ' || ?1) > 0) DESC, max(fame) "
        "DESC, id DESC "
        "LIMIT ?4",
        [](const Statement& row) {
            return std::pair{store::choice_in<LinkKind>(row, 0), store::id_in(row, 1)};
        },
        needle, archive.now(), hidden, limit);
    std::vector<MatchView> matches;
    for (const auto& [kind, id] : found) {
        auto match = kind == LinkKind::person    ? match_person(archive, id)
                     : kind == LinkKind::episode ? match_episode(archive, id, needle)
                                                 : match_ended(archive, kind, id);
        if (match) matches.push_back(std::move(*match));
    }
    return matches;
}

}  // namespace spindrift::legends
