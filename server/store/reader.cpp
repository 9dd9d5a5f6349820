#include "server/store/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "protocol/chronicle/dealings.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/words/topics.hpp"
#include "server/store/annal_rows.hpp"
#include "server/store/checksums.hpp"
#include "server/store/world_file.hpp"
#include "sim/state/event.hpp"

namespace spindrift::store {
namespace {

// A visitation ends in the substep before its `ends_tick`. A row without one is kept, to be found damaged.
constexpr std::string_view ended_by_horizon =
    "ifnull(iif(json_valid(heading), heading ->> 'ends_tick', NULL), 0) - 1 <= ?";

constexpr auto longest_query = std::chrono::seconds(1);
constexpr std::size_t most_words = 16;

// A word that names a sort of event finds those too, however they are told.
struct Search {
    std::string plain;  // the other words, which only the text can hold
    std::vector<std::pair<std::string, std::vector<protocol::Topic>>> topical;
};

// Each word is quoted, so nothing in it is search syntax. Longer ones also match as a beginning.
Search search_for(std::string words) {
    std::replace_if(
        words.begin(), words.end(), [](char letter) { return letter == '"' || letter == '\0'; }, ' ');
    std::istringstream stream(words);
    Search search;
    std::size_t count = 0;
    for (std::string word; stream >> word;) {
        if (++count > most_words)
            throw protocol::BadInput(fmt::format("q must have at most {} words", most_words));
        const auto letters = std::count_if(word.begin(), word.end(), [](unsigned char letter) {
            return letter >= 0x80 || std::isalnum(letter) != 0;
        });
        std::string phrase = fmt::format("\"{}\"{} ", word, letters >= 3 ? "*" : "");
        if (auto topics = protocol::topics_named(word); topics.empty()) {
            search.plain += phrase;
        } else {
            search.topical.emplace_back(std::move(phrase), std::move(topics));
        }
    }
    return search;
}

std::string is_about(const std::vector<protocol::Topic>& topics) {
    std::vector<std::string> tests;
    for (const auto [kind, cause] : topics) {
        tests.push_back(fmt::format("kind = '{}'", name_of(kind)));
        if (cause != sim::Cause::none)
            tests.back() += fmt::format(" AND data ->> 'cause' = '{}'", name_of(cause));
    }
    return fmt::format("{}", fmt::join(tests, " OR "));
}

std::vector<sim::EventKind> kinds_named(const std::vector<std::string>& kinds) {
    const std::vector<std::string_view> names(sim::names_of<sim::EventKind>.begin(),
                                              sim::names_of<sim::EventKind>.end());
    std::vector<sim::EventKind> chosen;
    chosen.reserve(kinds.size());
    for (const std::string& kind : kinds)
        chosen.push_back(static_cast<sim::EventKind>(protocol::match_name(kind, names, "kind", "kind")));
    return chosen;
}

// Only our own names for the kinds go into the SQL.
std::string kind_list(std::span<const sim::EventKind> kinds) {
    std::string list;
    for (const sim::EventKind kind : kinds)
        list += fmt::format("{}'{}'", list.empty() ? "" : ", ", name_of(kind));
    return list;
}

// An entry of dealings is of every kind that it has a line for.
std::string kind_filter(std::span<const sim::EventKind> kinds, std::string_view column) {
    if (std::ranges::none_of(kinds, [](sim::EventKind kind) { return protocol::is_dealing(name_of(kind)); }))
        return fmt::format(" AND {} IN ({})", column, kind_list(kinds));
    return fmt::format(
        " AND {0} IN ({1}, {2}) AND (+kind IN ({1}) OR "
        "EXISTS (SELECT 1 FROM json_each(data, '$.dealings') WHERE value ->> 'kind' IN ({1})))",
        column, kind_list(kinds), kind_list(protocol::dealing_kinds));
}

std::vector<sim::Subject> subjects_of(const EventQuery& query) {
    std::vector<sim::Subject> subjects;
    if (query.subject) subjects.push_back(*query.subject);
    if (query.ship) subjects.push_back({sim::SubjectKind::ship, *query.ship});
    if (query.port) subjects.push_back({sim::SubjectKind::port, *query.port});
    return subjects;
}

// The two oldest kinds have columns for their usual parts. All other parts are in event_parties.
bool has_columns(sim::Subject subject) {
    return subject.kind == sim::SubjectKind::port || subject.kind == sim::SubjectKind::ship;
}

std::string in_columns(sim::Subject subject) {
    if (!has_columns(subject)) return "false";
    return fmt::format("(+{0} IS {1} OR +other_{0} IS {1})", name_of(subject.kind), subject.id);
}

std::string in_parties(sim::Subject subject) {
    return fmt::format("subject_kind = '{}' AND subject_id = {}", name_of(subject.kind), subject.id);
}

// Each ends in a WHERE clause and walks one index. Together they meet each of the subject's events once.
std::vector<std::string> walks_for(sim::Subject subject) {
    std::vector<std::string> walks{
        fmt::format("event_parties CROSS JOIN events USING (seq) WHERE {} AND NOT {}", in_parties(subject),
                    in_columns(subject))};
    if (!has_columns(subject)) return walks;
    for (const char* walk : {"events WHERE {0} = {1}", "events WHERE other_{0} = {1} AND +{0} IS NOT {1}"})
        walks.push_back(fmt::format(fmt::runtime(walk), name_of(subject.kind), subject.id));
    return walks;
}

std::string annal_filters(const EventQuery& query, std::string_view seq) {
    std::string filters;
    if (query.person) {
        filters += fmt::format(
            " AND {0} IN (SELECT seq FROM annal_deeds WHERE person = {1} UNION SELECT from_seq FROM "
            "annal_terms "
            "WHERE person = {1} UNION SELECT to_seq FROM annal_terms WHERE person = {1})",
            seq, *query.person);
    }
    if (query.episode)
        filters +=
            fmt::format(" AND {} IN (SELECT seq FROM annal_turns WHERE episode = {})", seq, *query.episode);
    return filters;
}

// Chooses the index to walk in order of seq, so that no query sorts. A unary + keeps SQLite off the others.
std::string events_sql(const EventQuery& query, const Search& search) {
    const bool searches = !search.plain.empty();
    const std::string seq = searches ? "event_words.rowid" : "seq";
    std::vector<sim::Subject> subjects = subjects_of(query);
    const bool by_subject = !searches && !subjects.empty();
    std::vector<std::string> walks{
        searches ? "event_words CROSS JOIN events ON seq = event_words.rowid WHERE event_words MATCH ?1"
                 : "events WHERE true"};
    if (by_subject) {
        walks = walks_for(subjects.front());
        subjects.erase(subjects.begin());
    }
    std::string filters = annal_filters(query, seq);
    if (query.distinction != Distinction::none) {
        const std::string marked =
            fmt::format("SELECT seq FROM annal_events WHERE {}",
                        query.distinction == Distinction::great ? "great" : "milestone");
        if (searches || by_subject) {
            filters += fmt::format(" AND EXISTS ({} AND seq = events.seq)", marked);
        } else {
            walks = {fmt::format("({}) CROSS JOIN events USING (seq) WHERE true", marked)};
        }
    }
    if (query.before_seq) filters += fmt::format(" AND {} < {}", seq, *query.before_seq);
    if (query.after_seq) filters += fmt::format(" AND {} > {}", seq, *query.after_seq);
    if (query.from_tick) {
        filters +=
            fmt::format(" AND {} >= (SELECT seq FROM events WHERE tick >= {} ORDER BY tick, seq LIMIT 1)",
                        seq, *query.from_tick);
    }
    if (query.to_tick) {
        filters += fmt::format(
            " AND {} <= (SELECT seq FROM events WHERE tick <= {} ORDER BY tick DESC, seq DESC LIMIT 1)", seq,
            *query.to_tick);
    }
    for (std::size_t index = 0; index < search.topical.size(); ++index) {
        // If nothing else narrows the walk, the first such word does.
        const bool leads = index == 0 && !searches && !by_subject;
        const std::string told =
            fmt::format("SELECT rowid FROM event_words(?{})", index + (searches ? 2 : 1));
        const std::string about = is_about(search.topical[index].second);
        filters +=
            leads ? fmt::format(" AND seq IN ({} UNION ALL SELECT seq FROM events WHERE {})", told, about)
                  : fmt::format(" AND ({} OR +seq IN ({}))", about, told);
    }
    if (query.least_importance > 0) filters += fmt::format(" AND importance >= {}", query.least_importance);
    if (!by_subject && query.least_importance > great_importance)
        filters += fmt::format(" AND importance >= {}", great_importance);
    if (!query.kinds.empty()) filters += kind_filter(kinds_named(query.kinds), by_subject ? "+kind" : "kind");
    for (const sim::Subject subject : subjects) {
        filters +=
            fmt::format(" AND ({} OR EXISTS (SELECT 1 FROM event_parties WHERE {} AND seq = events.seq))",
                        in_columns(subject), in_parties(subject));
    }
    for (std::string& walk : walks) {
        walk = fmt::format("SELECT {} FROM {}{}", entry_columns, walk, filters);
    }
    return fmt::format("{} ORDER BY {} {} LIMIT {}", fmt::join(walks, " UNION ALL "), seq,
                       query.after_seq ? "ASC" : "DESC", query.limit + 1);
}

// The key of each row is its first column.
bool next_sound_row(Statement& row, RowCheck& check, std::optional<std::int64_t> port = {}) {
    if (!row.next()) return false;
    check.require(row.integer(0), port);
    return true;
}

}  // namespace

Reader::Reader(const std::string& path, bool limits_time)
    : database_(std::make_unique<Database>(open_to_read(path))), limits_time_(limits_time) {}

Reader::~Reader() = default;

Database& Reader::begin_query() {
    using Steady = std::chrono::steady_clock;
    if (limits_time_)
        database_->interrupt_when(
            [deadline = Steady::now() + longest_query] { return Steady::now() > deadline; });
    return *database_;
}

EventPage Reader::events(EventQuery query) {
    if (horizon_ < query.to_tick.value_or(INT64_MAX)) query.to_tick = horizon_;
    const Search search = search_for(query.words);
    Statement row = begin_query().prepare(events_sql(query, search));
    if (!search.plain.empty()) row.bind(search.plain);
    for (const auto& [phrase, topics] : search.topical) row.bind(phrase);
    EventPage page;
    RowCheck check(*database_, Table::events);
    const protocol::Redactions redactions = read_redactions(*database_);
    Citations citations(*database_);
    const std::vector<sim::EventKind> kinds = kinds_named(query.kinds);
    while (next_sound_row(row, check)) {
        protocol::Entry& entry = page.items.emplace_back(read_entry(row));
        if (!kinds.empty() && !protocol::folding_of(entry).dealings.empty())
            entry = protocol::told_again(entry, protocol::event_of(entry), kinds);
        citations.annotate(entry);
        redactions.withhold_in(entry);
    }
    if (query.limit > 0 && std::ssize(page.items) > query.limit) {
        page.items.pop_back();
        page.next = page.items.back().seq;
    }
    return page;
}

Series Reader::series(const SeriesQuery& query) {
    const std::string kind(query.subject ? name_of(query.subject->kind) : "sea");
    Statement row = begin_query().prepare(
        query.subject
            ? fmt::format("SELECT own.* FROM sea_days CROSS JOIN {0}_days own ON own.day = sea_days.day "
                          "WHERE sea_days.day BETWEEN ? AND ? AND {0} = ? ORDER BY sea_days.day",
                          kind)
            : "SELECT * FROM sea_days WHERE day BETWEEN ? AND ? ORDER BY day");
    row.bind(query.from_day.value_or(0),
             std::min(query.to_day.value_or(INT64_MAX), horizon_ < 0 ? -1 : horizon_ / sim::ticks_per_day));
    if (query.subject) row.bind(query.subject->id);
    Series series;
    std::vector<int> columns;
    for (int column = 0; column < row.column_count(); ++column) {
        if (row.column_name(column) == kind || row.column_name(column) == "checksum") continue;
        columns.push_back(column);
        series.names.emplace_back(row.column_name(column));
    }
    series.columns.resize(columns.size());
    RowCheck check(*database_, kind == "sea"    ? Table::sea_days
                               : kind == "port" ? Table::port_days
                                                : Table::realm_days);
    while (next_sound_row(row, check,
                          query.subject ? std::optional<std::int64_t>(query.subject->id) : std::nullopt)) {
        for (std::size_t index = 0; index < columns.size(); ++index)
            series.columns[index].push_back(row.real(columns[index]));
    }
    return series;
}

VisitationPage Reader::visitations(std::optional<std::int64_t> port, std::optional<std::int64_t> before_id,
                                   std::size_t limit) {
    Statement row = begin_query().prepare(
        fmt::format("SELECT id, heading FROM visitations WHERE id < ? AND {} {} ORDER BY id DESC",
                    ended_by_horizon, port ? "AND port = ?" : ""));
    row.bind(before_id.value_or(INT64_MAX), horizon_);
    if (port) row.bind(*port);
    VisitationPage page;
    std::int64_t last = 0;
    RowCheck check(*database_, Table::visitations);
    const protocol::Redactions redactions = read_redactions(*database_);
    for (std::size_t count = 0; next_sound_row(row, check); ++count) {
        if (count == limit) return {std::move(page.rows), last};
        page.rows.push_back(redactions.withheld_from_visitation(row.text(1)));
        last = row.integer(0);
    }
    return page;
}

std::optional<std::string> Reader::visitation(std::uint32_t id) {
    Statement row = begin_query().prepare(
        fmt::format("SELECT id, record FROM visitations WHERE id = ? AND {}", ended_by_horizon));
    RowCheck check(*database_, Table::visitations);
    if (!next_sound_row(row.bind(id, horizon_), check)) return std::nullopt;
    return read_redactions(*database_).withheld_from_visitation(row.text(1));
}

std::vector<AuditLine> Reader::audit(std::optional<std::int64_t> before_seq, std::size_t limit) {
    Statement row = begin_query().prepare(
        "SELECT seq, time, actor, name, address, deed FROM audit WHERE seq < ? ORDER BY seq DESC LIMIT ?");
    RowCheck check(*database_, Table::audit);
    const protocol::Redactions redactions = read_redactions(*database_);
    std::vector<AuditLine> lines;
    for (row.bind(before_seq.value_or(INT64_MAX), limit); next_sound_row(row, check);) {
        lines.push_back({row.text(2), row.text(3), row.text(4), redactions.withheld_from_prose(row.text(5)),
                         row.integer(0), row.text(1)});
    }
    return lines;
}

std::string Reader::time_of(std::int64_t seq) {
    Statement row = begin_query().prepare(
        "SELECT ifnull((SELECT time FROM event_times WHERE seq = ?), created_at) FROM world");
    return row.bind(seq).next() ? row.text(0) : "";
}

}  // namespace spindrift::store
