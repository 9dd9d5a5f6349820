#include "server/legends/front_page.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "protocol/chronicle/telling.hpp"
#include "protocol/legends/lives.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/kinds.hpp"
#include "server/legends/episodes.hpp"

namespace spindrift::legends {
namespace {

using protocol::EpisodeKind;

constexpr std::size_t most_articles = 7;
constexpr std::size_t most_people_who_rose_or_fell = 2;
constexpr int candidates_of_a_kind = 4;
constexpr double penalty_for_a_repeat = 26;  // of a sort of story, on the scale of an event's score

struct Candidate {
    std::string sort;
    double worth = 0;
    std::optional<std::int64_t> episode;
    std::optional<std::int64_t> seq;  // of the event, or of the episode's best in the span
    bool begins = false;
    bool ends = false;
};

// What an episode came to within the span counts for more than any one event of it.
double worth_of_episode(std::int64_t weight_gained, std::int64_t best_score) {
    constexpr double points_per_doubling = 9;
    constexpr double share_of_best = 0.55;
    return 35 + (share_of_best * static_cast<double>(best_score)) +
           (points_per_doubling *
            std::log2(1 + static_cast<double>(std::max<std::int64_t>(0, weight_gained)) / 2));
}

std::optional<std::pair<std::int64_t, std::int64_t>> best_of_episode(Archive& archive, annals::Span span,
                                                                     std::int64_t id) {
    return archive.queries().one(
        "SELECT seq, score FROM annal_turns turn CROSS JOIN annal_events USING (seq) WHERE turn.episode = ? "
        "AND "
        "turn.tick BETWEEN ? AND ? AND score > 0 ORDER BY score DESC, seq LIMIT 1",
        [](const Statement& row) { return std::pair{row.integer(0), row.integer(1)}; }, id, span.from,
        span.to);
}

std::vector<Candidate> episodes_in(Archive& archive, annals::Span span) {
    const auto read = [&](const Statement& row) {
        const auto best = best_of_episode(archive, span, row.integer(0));
        Candidate candidate{row.text(1), 0, row.integer(0), {}, row.integer(3) != 0, row.integer(4) != 0};
        if (!best) return candidate;
        candidate.worth = worth_of_episode(row.integer(2), best->second);
        candidate.seq = best->first;
        return candidate;
    };
    return archive.queries().all(
        "SELECT id, kind, gain, begins, ends FROM (SELECT *, row_number() OVER (PARTITION BY kind, begins, "
        "ends "
        "ORDER BY gain DESC, id) AS place FROM (SELECT id, kind, began_tick >= ?1 AS begins, "
        "ifnull(closes_tick <= ?2, false) AS ends, "
        "(SELECT weight FROM annal_turns WHERE episode = id AND tick <= ?2 ORDER BY seq DESC LIMIT 1) - "
        "iif(began_tick >= ?1, 0, ifnull((SELECT weight FROM annal_turns WHERE episode = id AND tick < ?1 "
        "ORDER BY seq DESC LIMIT 1), 0)) AS gain "
        "FROM annal_episodes WHERE named_tick <= ?2 AND ifnull(closes_tick, ?1) >= ?1)) WHERE place <= ?3 "
        "ORDER BY gain DESC, id",
        read, span.from, span.to, candidates_of_a_kind);
}

std::vector<Candidate> events_in(Archive& archive, annals::Span span) {
    constexpr int most_candidates = 300;
    std::vector<Candidate> candidates = archive.queries().all(
        "SELECT ifnull((SELECT kind FROM annal_episodes WHERE id = episode), best.kind), score, seq FROM "
        "(SELECT seq, kind, score, episode FROM " +
            notable_events_in_span + " ORDER BY score DESC, seq LIMIT ?3) best ORDER BY score DESC, seq",
        [](const Statement& row) {
            return Candidate{row.text(0), row.real(1), std::nullopt, row.integer(2)};
        },
        span.from, span.to, most_candidates);
    if (!candidates.empty()) return candidates;
    // A quiet span makes do with lesser news.
    for (const protocol::Entry& entry : archive.reader()
                                            .events({.least_importance = protocol::newsworthy,
                                                     .from_tick = span.from,
                                                     .to_tick = span.to,
                                                     .limit = 20})
                                            .items)
        candidates.push_back({entry.kind, static_cast<double>(entry.importance), std::nullopt, entry.seq});
    return candidates;
}

annals::Article article_on_event(Archive& archive, annals::Span span, const protocol::Entry& entry,
                                 std::size_t place) {
    annals::Article article = annals::article_on(entry, archive.cited(entry.cause_seq), span, place);
    if (entry.episode) article.episode = entry.episode->id;
    return article;
}

std::optional<annals::Article> article_on_episode(Archive& archive, annals::Span span, std::int64_t id,
                                                  const protocol::Entry& highlight, std::size_t place) {
    auto episode = archive.episode(id);
    if (!episode) return std::nullopt;
    const annals::Toll toll = episode->toll.since(archive.toll_at(episode->id, span.from - 1));
    annals::Story story = story_of(archive, std::move(*episode));
    story.lot = place;
    return annals::article_on(story, span, toll, highlight);
}

// Takes the worthiest first, but tells nothing twice, and grows tired of a sort.
class Editor {
public:
    Editor(Archive& archive, annals::Span span) : archive_(archive), span_(span) {}

    std::vector<annals::Article> make_up(std::vector<Candidate> candidates) {
        while (articles_.size() < most_articles && !candidates.empty()) {
            const auto best = std::ranges::max_element(candidates, {}, [&](const Candidate& candidate) {
                return candidate.worth - (penalty_for_a_repeat * sorts_[candidate.sort]);
            });
            write(*best);
            candidates.erase(best);
        }
        return std::move(articles_);
    }

    [[nodiscard]] bool has_told(std::int64_t episode) const { return episodes_.contains(episode); }

private:
    void write(const Candidate& candidate) {
        const auto entry = candidate.seq ? archive_.entry(*candidate.seq) : std::nullopt;
        if (!entry || repeats(*entry)) return;
        // An event of a running episode is told as that episode.
        std::optional<std::int64_t> episode = candidate.episode;
        if (!episode && entry->episode) episode = entry->episode->id;
        if (episode ? has_told(*episode) : is_in_a_story(*entry)) return;
        auto article = episode
                           ? article_on_episode(archive_, span_, *episode, *entry, lot_for(candidate.sort))
                           : article_on_event(archive_, span_, *entry, articles_.size());
        if (!article) return;
        articles_.push_back(std::move(*article));
        ++sorts_[candidate.sort];
        told_.push_back(*entry);
        if (!episode) return;
        episodes_.insert(*episode);
        const auto first =
            archive_.queries().integer("SELECT min(seq) FROM annal_turns WHERE episode = ?", *episode);
        if (auto opening = archive_.entry(first.value_or(0))) told_.push_back(std::move(*opening));
    }

    // Two stories of one sort are worded differently, and so are two gazettes.
    std::size_t lot_for(const std::string& sort) {
        return static_cast<std::size_t>(sorts_[sort]) + sort.size() +
               static_cast<std::size_t>(span_.to / sim::ticks_per_day);
    }

    // Events of one moment at one place are one piece of news.
    [[nodiscard]] bool repeats(const protocol::Entry& entry) const {
        return std::ranges::any_of(told_, [&](const protocol::Entry& told) {
            return told.tick == entry.tick && told.x == entry.x && told.y == entry.y;
        });
    }

    bool is_in_a_story(const protocol::Entry& entry) {
        const auto is_linked = [&](const protocol::Entry& told) {
            return told.cause_seq == entry.seq || entry.cause_seq == told.seq;
        };
        return std::ranges::any_of(told_, is_linked) ||
               std::ranges::any_of(
                   archive_.queries().integers("SELECT episode FROM annal_turns WHERE seq = ?", entry.seq),
                   [&](std::int64_t episode) { return has_told(episode); });
    }

    Archive& archive_;
    annals::Span span_;
    std::vector<annals::Article> articles_;
    std::map<std::string, double> sorts_;
    std::set<std::int64_t> episodes_;
    std::vector<protocol::Entry> told_;
};

void add_person(Archive& archive, std::int64_t id, bool rose, std::vector<annals::RiseOrFall>& column) {
    const auto episode = archive.episode(id);
    const auto term = episode ? story_of(archive, *episode).term : std::nullopt;
    if (!term || (rose && !term->opening)) return;
    column.push_back({annals::ref_of(term->person),
                      rose ? annals::tell_opening(*term) : annals::tell_fall(*term, episode->toll)});
}

std::optional<protocol::Entry> best_of_subject(Archive& archive, annals::Span span, sim::Subject subject) {
    constexpr int most_considered = 50;
    for (const int least : {protocol::great_importance, protocol::newsworthy, 0}) {
        const store::EventPage page = archive.reader().events({.subject = subject,
                                                               .least_importance = least,
                                                               .from_tick = span.from,
                                                               .to_tick = span.to,
                                                               .limit = most_considered});
        if (!page.items.empty()) return std::ranges::max(page.items, {}, &protocol::Entry::importance);
    }
    return std::nullopt;
}

std::optional<protocol::Entry> best_of_person(Archive& archive, annals::Span span, std::uint32_t id) {
    const std::vector<protocol::Entry> entries = archive.entries(archive.queries().integers(
        "SELECT seq FROM (SELECT seq, tick, 0 AS lift FROM annal_deeds WHERE person = ?1 "
        "UNION ALL SELECT from_seq, from_tick, 100 FROM annal_terms WHERE person = ?1 "
        "UNION ALL SELECT to_seq, to_tick, 200 FROM annal_terms WHERE person = ?1) hers "
        "LEFT JOIN annal_events USING (seq) WHERE seq AND hers.tick BETWEEN ?2 AND ?3 "
        "ORDER BY lift + ifnull(score, 0) DESC, seq DESC LIMIT 1",
        id, span.from, span.to));
    return entries.empty() ? std::nullopt : std::optional(entries.front());
}

}  // namespace

void choose_stories(Archive& archive, annals::Span span, annals::Gazette& gazette) {
    const std::vector<Candidate> episodes = episodes_in(archive, span);
    std::vector<Candidate> candidates = events_in(archive, span);
    // A short span has only a fragment of a reign, which its events tell better.
    std::ranges::copy_if(episodes, std::back_inserter(candidates), [](const Candidate& episode) {
        return episode.sort != name_of(EpisodeKind::reign) || episode.begins || episode.ends;
    });
    Editor editor(archive, span);
    gazette.articles = editor.make_up(std::move(candidates));

    const std::size_t most_risen = gazette.rose.size() + most_people_who_rose_or_fell;
    const std::size_t most_fallen = gazette.fell.size() + most_people_who_rose_or_fell;
    for (const Candidate& episode : episodes) {
        if (editor.has_told(*episode.episode)) continue;
        if (episode.ends && gazette.fell.size() < most_fallen) {
            add_person(archive, *episode.episode, false, gazette.fell);
        } else if (episode.begins && !episode.ends && gazette.rose.size() < most_risen) {
            add_person(archive, *episode.episode, true, gazette.rose);
        }
    }
}

std::optional<annals::Article> news_of(Archive& archive, annals::Span span, const annals::Ref& followed,
                                       std::size_t place) {
    std::optional<annals::Article> article;
    annals::Ref about = followed;
    if (followed.kind == protocol::LinkKind::episode) {
        const auto best = best_of_episode(archive, span, followed.id);
        const auto entry = best ? archive.entry(best->first) : std::nullopt;
        if (entry) article = article_on_episode(archive, span, followed.id, *entry, place);
        if (article) about = archive.episode(followed.id).value().ref();
    } else if (followed.kind == protocol::LinkKind::person) {
        const auto person = archive.person(followed.id);
        const auto entry = person ? best_of_person(archive, span, followed.id) : std::nullopt;
        if (entry) article = article_on_event(archive, span, *entry, place);
        if (person) about = annals::ref_of(person->keeper());
    } else {
        const sim::Subject subject = followed.subject().value();
        if (const auto entry = best_of_subject(archive, span, subject)) {
            article = article_on_event(archive, span, *entry, place);
            for (const sim::Party& party : protocol::parties_of(protocol::event_of(*entry))) {
                if (party.subject == subject) about.name = party.name;
            }
        }
    }
    if (article) article->about = std::move(about);
    return article;
}

}  // namespace spindrift::legends
