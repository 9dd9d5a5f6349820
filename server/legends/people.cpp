#include "server/legends/people.hpp"

#include <algorithm>

#include "protocol/records/unicode.hpp"

namespace spindrift::legends {
namespace {

constexpr int most_deeds = 12;
constexpr int most_enemies = 5;
constexpr std::size_t most_episodes_in_a_life = 8;

std::vector<annals::Enemy> enemies_of(Archive& archive, std::uint32_t id) {
    const auto read = [](const Statement& row) {
        return std::array{row.integer(0), row.integer(1), row.integer(2)};
    };
    std::vector<annals::Enemy> enemies;
    // A robbery and the capture or sinking that follows it are one meeting.
    for (const auto& [foe, meetings, seq] : archive.queries().all(
             "SELECT foe, count(DISTINCT tick) AS meetings, max(seq) AS last FROM annal_deeds WHERE person = "
             "? AND "
             "tick <= ? AND foe IS NOT NULL GROUP BY foe ORDER BY meetings DESC, last DESC LIMIT ?",
             read, id, archive.now(), most_enemies)) {
        const auto person = archive.person(static_cast<std::uint32_t>(foe));
        const auto meeting = archive.cited(seq);
        if (person && meeting) enemies.push_back({person->keeper(), meetings, *meeting});
    }
    return enemies;
}

}  // namespace

protocol::Listing<annals::Person> list_people(Archive& archive, const PeopleQuery& query) {
    const std::string hidden = protocol::to_json_text(archive.redactions().names);
    std::vector<std::int64_t> ids = archive.queries().integers(
        "SELECT DISTINCT person FROM annal_terms WHERE person < ?1 AND from_tick <= ?2 AND ifnull(?3, "
        "office) = office "
        "AND (?4 = '' OR instr(search_name, ?4) AND name NOT IN (SELECT value FROM json_each(?5))) "
        "ORDER BY person DESC LIMIT ?6",
        query.before_id.value_or(INT64_MAX), archive.now(),
        query.office ? std::optional(name_of(*query.office)) : std::nullopt,
        protocol::search_form(query.name), hidden, query.limit + 1);
    protocol::Listing<annals::Person> page;
    if (ids.size() > query.limit) {
        ids.pop_back();
        page.next = ids.back();
    }
    for (const std::int64_t id : ids) {
        if (auto person = archive.person(static_cast<std::uint32_t>(id)))
            page.items.push_back(std::move(*person));
    }
    return page;
}

std::optional<annals::Life> life_of(Archive& archive, std::uint32_t id) {
    auto person = archive.person(id);
    if (!person) return std::nullopt;
    annals::Life life{std::move(*person)};
    store::Queries& queries = archive.queries();
    for (const annals::Toll& toll : queries.all(
             "SELECT toll FROM annal_deeds WHERE person = ? AND tick <= ?",
             [](const Statement& row) { return annals::toll_from_json(row.bytes(0)); }, id, archive.now()))
        life.toll += toll;
    // Her coming and going first. A score of 0 marks an event that was cited only later, as a cause.
    life.deeds = archive.entries(
        queries.integers("SELECT seq FROM (SELECT seq, 0 AS lift FROM annal_deeds WHERE person = ?1 "
                         "UNION ALL SELECT from_seq, 100 FROM annal_terms WHERE person = ?1 AND from_kind != "
                         "'privateer_commissioned' "
                         "UNION ALL SELECT to_seq, 100 FROM annal_terms WHERE person = ?1 AND to_kind != "
                         "'privateer_commissioned') "
                         "CROSS JOIN annal_events USING (seq) WHERE tick <= ?2 AND score > 0 "
                         "GROUP BY seq ORDER BY max(score + lift) DESC, seq LIMIT ?3",
                         id, archive.now(), most_deeds));
    life.enemies = enemies_of(archive, id);
    life.episodes = archive.episodes(queries.integers(
        "SELECT id FROM annal_episodes WHERE kind IN ('career', 'reign') AND key = ?1 UNION "
        "SELECT episode FROM annal_deeds CROSS JOIN annal_turns USING (seq) WHERE person = ?1 AND "
        "annal_deeds.tick <= ?2 "
        "AND (SELECT kind NOT IN ('career', 'reign') FROM annal_episodes WHERE id = episode)",
        id, archive.now()));
    std::ranges::stable_sort(life.episodes, std::greater(), [&](const annals::Episode& episode) {
        const auto& subject = episode.strand.subject;
        return std::pair{subject && subject->kind == protocol::LinkKind::person, episode.toll.weight()};
    });
    life.episodes.resize(std::min(life.episodes.size(), most_episodes_in_a_life));
    return life;
}

}  // namespace spindrift::legends
