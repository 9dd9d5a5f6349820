#include "server/legends/episodes.hpp"

#include <algorithm>
#include <map>

#include "protocol/chronicle/telling.hpp"
#include "protocol/records/unicode.hpp"

namespace spindrift::legends {
namespace {

constexpr int most_in_a_course = 38;  // besides the first and the last
constexpr std::size_t most_people_in_a_story = 8;
constexpr std::size_t longest_chain_of_causes = 8;
constexpr int most_consequences = 24;
constexpr std::int64_t stretches_of_history = 20;

// Of the episodes that had a name by ?1.
const std::string weighed_episodes =
    "(SELECT *, (SELECT weight FROM annal_turns WHERE episode = id AND tick <= ?1 ORDER BY seq DESC LIMIT 1) "
    "AS weight FROM annal_episodes WHERE named_tick <= ?1)";

std::optional<std::int64_t> turn_of(Archive& archive, std::uint32_t episode, bool last) {
    return archive.queries().integer(
        last ? "SELECT seq FROM annal_turns WHERE episode = ? AND tick <= ? ORDER BY seq DESC LIMIT 1"
             : "SELECT seq FROM annal_turns WHERE episode = ? AND tick <= ? ORDER BY seq LIMIT 1",
        episode, archive.now());
}

std::vector<annals::Person> people_in(Archive& archive, const annals::FullStory& full) {
    std::map<std::uint32_t, int> mentions;
    for (const protocol::Entry& entry : full.course) {
        const sim::Event event = protocol::event_of(entry);
        for (const annals::Posting& posting : annals::postings_in(event)) ++mentions[posting.person.id.value];
        for (const annals::Deed& deed : annals::deeds_in(event)) ++mentions[deed.person.id.value];
    }
    std::vector<std::pair<std::uint32_t, int>> ranked(mentions.begin(), mentions.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& mention) { return mention.second; });
    std::vector<annals::Person> people;
    for (const auto& [id, count] : ranked) {
        if (people.size() == most_people_in_a_story) break;
        if (auto person = archive.person(id)) people.push_back(std::move(*person));
    }
    return people;
}

}  // namespace

protocol::Listing<annals::Episode> list_episodes(Archive& archive, const EpisodeQuery& query) {
    const auto& subject = query.subject;
    const std::string needle = protocol::search_form(query.name);
    std::vector<std::int64_t> ids = archive.queries().integers(
        "SELECT id FROM " + weighed_episodes +
            " WHERE ifnull(?2, kind) = kind AND (?3 IS NULL OR ?3 = ifnull(closes_tick > ?1, true)) "
            "AND instr(search_name, ?4) AND (?5 IS NULL OR subject_kind = ?5 AND subject_id = ?6 OR ?5 = "
            "'port' AND "
            "id IN (SELECT episode FROM annal_turns WHERE port = ?6 AND tick <= ?1)) ORDER BY " +
            (query.by_weight ? "weight" : "named_tick") + " DESC, id DESC LIMIT ?7 OFFSET ?8",
        archive.now(), query.kind ? std::optional(name_of(*query.kind)) : std::nullopt, query.running, needle,
        subject ? std::optional(name_of(subject->kind)) : std::nullopt, subject ? subject->id : 0,
        query.limit + 1, query.skipped);
    protocol::Listing<annals::Episode> page;
    if (ids.size() > query.limit) {
        ids.pop_back();
        page.next = query.skipped + std::ssize(ids);
    }
    page.items = archive.episodes(ids);
    // It may have been found by a name that is withheld.
    std::erase_if(page.items, [&](const annals::Episode& episode) {
        return protocol::search_form(episode.name).find(needle) == std::string::npos;
    });
    return page;
}

std::vector<annals::Episode> landmark_episodes(Archive& archive, sim::Tick from) {
    // In each stretch, one war and two other kinds.
    return archive.episodes(archive.queries().integers(
        "SELECT id FROM (SELECT id, began_tick, kind, row_number() OVER (PARTITION BY stretch, kind = 'war' "
        "ORDER BY weight DESC, id) AS place FROM (SELECT id, began_tick, kind, max(weight) AS weight, "
        "(max(began_tick, ?2) - ?2) / ?3 AS stretch FROM " +
            weighed_episodes +
            " WHERE ifnull(closes_tick, ?2) >= ?2 GROUP BY stretch, kind)) WHERE place <= 2 ORDER BY "
            "began_tick, id",
        archive.now(), from, (std::max<sim::Tick>(0, archive.now() - from) / stretches_of_history) + 1));
}

std::vector<Closure> closures_after(Archive& archive, Closure last, int limit) {
    return archive.queries().all(
        "SELECT closes_tick, id FROM annal_episodes WHERE closes_tick >= ?1 AND closes_tick < ?3 AND "
        "(closes_tick, id) > (?1, ?2) AND name IS NOT NULL AND kind != 'reign' AND NOT EXISTS (SELECT 1 FROM "
        "annal_events WHERE tick = closes_tick AND episode = id AND +milestone) ORDER BY closes_tick, id "
        "LIMIT ?4",
        [](const Statement& row) { return Closure{row.integer(0), store::id_in(row, 1)}; }, last.first,
        last.second, archive.now(), limit);
}

annals::Story story_of(Archive& archive, annals::Episode episode) {
    annals::Story story{std::move(episode)};
    const annals::Strand& strand = story.episode.strand;
    const std::uint32_t id = story.episode.id;
    store::Queries& queries = archive.queries();
    const auto first = turn_of(archive, id, false);
    story.first = archive.cited(first);
    // The first deed of one who was already in office has a cause of its own, which is not the episode's.
    if (story.first && story.first->tick == story.episode.began_tick)
        story.cause = archive.cited(
            queries.integer("SELECT cause_seq FROM annal_events WHERE seq = ? AND cause_seq", first));
    if (story.episode.ended_tick) {
        // Other events of the same moment may have followed the one that ended it.
        const auto milestone = queries.integer(
            "SELECT seq FROM annal_events WHERE tick = ? AND episode = ? AND +milestone ORDER BY seq DESC "
            "LIMIT 1",
            story.episode.ended_tick, id);
        story.ending = archive.cited(milestone ? milestone : turn_of(archive, id, true));
        if (story.ending && story.ending->tick != story.episode.ended_tick) story.ending.reset();
    }
    story.causes = queries.all(
        "SELECT cause, count(*) AS times FROM annal_turns WHERE episode = ? AND tick <= ? AND cause IS NOT "
        "NULL "
        "GROUP BY cause ORDER BY times DESC, min(seq)",
        [](const Statement& row) { return std::pair{store::choice_in<sim::Cause>(row, 0), row.integer(1)}; },
        id, archive.now());
    if (!strand.subject || strand.subject->kind != protocol::LinkKind::person) return story;
    for (annals::Term& term : archive.person(strand.subject->id).value_or(annals::Person{}).terms) {
        if (term.from_tick == story.episode.began_tick && annals::strand_of(term.person))
            story.term = std::move(term);
    }
    return story;
}

annals::FullStory full_story_of(Archive& archive, annals::Episode episode) {
    const std::uint32_t id = episode.id;
    annals::FullStory full{story_of(archive, std::move(episode))};
    store::Queries& queries = archive.queries();
    std::vector<std::int64_t> course = queries.integers(
        "SELECT seq FROM annal_turns turn CROSS JOIN annal_events USING (seq) WHERE turn.episode = ? AND "
        "turn.tick <= ? AND score > 0 ORDER BY score DESC, seq LIMIT ?",
        id, archive.now(), most_in_a_course);
    for (const bool last : {false, true}) {
        if (const auto seq = turn_of(archive, id, last); archive.cited(seq)) course.push_back(*seq);
    }
    full.course = archive.entries(std::move(course));
    full.events =
        queries.integer("SELECT count(*) FROM annal_turns WHERE episode = ? AND tick <= ?", id, archive.now())
            .value();
    full.ports = queries.all(
        "SELECT id, name, x, y FROM annal_ports WHERE id IN (SELECT port FROM annal_turns WHERE episode = ? "
        "AND tick <= ?)",
        [](const Statement& row) {
            return annals::Place{store::id_in(row, 0), row.text(1), {row.real(2), row.real(3)}};
        },
        id, archive.now());
    full.people = people_in(archive, full);
    return full;
}

std::optional<annals::Thread> thread_of(Archive& archive, std::int64_t seq) {
    auto event = archive.entry(seq);
    if (!event) return std::nullopt;
    annals::Thread thread{std::move(*event)};
    for (auto cause = thread.event.cause_seq; cause && thread.causes.size() < longest_chain_of_causes;) {
        auto entry = archive.entry(*cause);
        if (!entry) break;
        cause = entry->cause_seq;
        thread.causes.push_back(std::move(*entry));
    }
    store::Queries& queries = archive.queries();
    thread.consequences = archive.entries(queries.integers(
        "SELECT seq FROM annal_events WHERE cause_seq = ? ORDER BY seq LIMIT ?", seq, most_consequences));
    thread.episodes =
        archive.episodes(queries.integers("SELECT episode FROM annal_turns WHERE seq = ?", seq));
    return thread;
}

}  // namespace spindrift::legends
