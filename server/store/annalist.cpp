#include "server/store/annalist.hpp"

#include <fmt/core.h>

#include <charconv>

#include "protocol/annals/causes.hpp"
#include "protocol/annals/rarity.hpp"
#include "protocol/chronicle/telling.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/checkpoint.hpp"
#include "protocol/records/unicode.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/pilotage.hpp"
#include "server/store/annal_chart.hpp"
#include "server/store/annal_terms.hpp"
#include "server/store/entries.hpp"
#include "server/store/history.hpp"
#include "server/store/log.hpp"

namespace spindrift::store {
namespace {

// A change of office below this is told without its event.
constexpr int least_importance_of_a_cited_change = 30;
constexpr int entries_compiled_at_once = 1000;
constexpr std::int64_t events_worth_a_word_in_the_log = 50'000;

class Annalist {
public:
    explicit Annalist(Database& database)
        : queries_(database), episodes_(queries_), terms_(queries_, episodes_), chart_(queries_, episodes_) {}

    // It must have had this, or a survey, before any entry.
    void learn_sea(const annals::Survey& survey) {
        const annals::Bar bar{.tick = survey.tick};
        queries_.run(
            "INSERT INTO annal_sea SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, max(?6, pruned_tick) FROM head "
            "WHERE NOT EXISTS (SELECT 1 FROM annal_sea)",
            std::to_string(survey.seed), survey.size.x, survey.size.y, survey.islands, bar.level, bar.tick,
            bar.great_day);
    }

    void note(const annals::Survey& survey) {
        learn_sea(survey);
        terms_.note(survey);
        chart_.note(survey);
        episodes_.weigh_longest_reign(survey.tick);
    }

    void note(const protocol::Entry& entry) {
        const sim::Event event = protocol::event_of(entry);
        const std::int64_t seq = entry.seq;
        const std::vector<annals::Turn> turns = annals::turns_in(event, surroundings_of(event));
        const auto cause_seq = trace_cause(event, seq);
        const bool changed_a_term = terms_.note(event, seq);
        chart_.note(event);
        note_deeds(event, seq);
        EpisodeBook::Outcome outcome = episodes_.advance(turns, event, seq, cause_seq);
        if (const auto claim = annals::claim_of(event))
            outcome.breaks_a_record |= offer_claim(queries_, *claim, event.tick, seq);

        const bool is_notable = entry.importance >= annals::notable;
        if (!is_notable && !cause_seq && !outcome.must_be_cited &&
            !(outcome.has_turn && entry.importance >= protocol::newsworthy) &&
            !(changed_a_term && entry.importance >= least_importance_of_a_cited_change))
            return;
        const int score =
            is_notable ? weigh(event, entry.importance, outcome.breaks_a_record) : entry.importance;
        queries_.run("REPLACE INTO annal_events VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seq, event.tick,
                     is_notable ? std::optional(name_of(event.kind)) : std::nullopt, score,
                     entry.importance >= great_importance && is_great(event, score), cause_seq,
                     outcome.told_in, outcome.is_milestone);
    }

private:
    annals::Surroundings surroundings_of(const sim::Event& event) {
        if (!sea_) {
            sea_ = std::make_unique<sim::State>();
            sea_->size = {1, 1};
            queries_.one("SELECT seed, width, height FROM annal_sea LIMIT 1", [&](const Statement& row) {
                const std::string_view seed = row.bytes(0);
                std::from_chars(seed.begin(), seed.end(), sea_->seed);
                return sea_->size = {row.real(1), row.real(2)};
            });
        }
        const std::uint32_t region = sim::region_at(*sea_, event.position);
        return {region, protocol::region_name(sea_->seed, region),
                event.port ? chart_.realm_of(event.port->id) : std::nullopt};
    }

    std::optional<std::int64_t> trace_cause(const sim::Event& event, std::int64_t seq) {
        std::optional<std::int64_t> cause;
        if (const auto lead = annals::lead_to(event)) {
            cause = queries_.integer("SELECT seq FROM annal_leads WHERE lead = ? AND tick >= ?", lead->name,
                                     event.tick - lead->within);
        }
        if (cause) cite(queries_, *cause);
        for (const std::string& lead : annals::leads_left_by(event))
            queries_.run("REPLACE INTO annal_leads VALUES (?, ?, ?)", lead, seq, event.tick);
        return cause;
    }

    void note_deeds(const sim::Event& event, std::int64_t seq) {
        for (const auto& [person, toll, foe] : annals::deeds_in(event)) {
            queries_.run("INSERT OR IGNORE INTO annal_deeds VALUES (?, ?, ?, ?, ?)", person.id.value, seq,
                         event.tick, annals::toll_json(toll),
                         foe && foe->id ? std::optional(foe->id.value) : std::nullopt);
        }
        const auto ended = annals::subject_ended_by(event);
        if (!ended) return;
        queries_.run("INSERT OR IGNORE INTO annal_endings VALUES (?, ?, ?, ?, ?)", name_of(ended->kind),
                     ended->id, protocol::search_form(ended->name), seq, event.tick);
        cite(queries_, seq);
    }

    int weigh(const sim::Event& event, int importance, bool breaks_a_record) {
        const std::string_view kind = name_of(event.kind);
        const auto read = [&](const Statement& row) {
            return annals::Precedent{row.integer(0), row.integer(1), row.real(2),
                                     chart_.ports_of_realms_in(event), breaks_a_record};
        };
        const auto precedent = queries_.one(
            "SELECT total(events), total(events) FILTER (WHERE kind = ?1), total(stakes) FILTER (WHERE kind "
            "= ?1) "
            "FROM annal_precedents",
            read, kind);
        queries_.run(
            "INSERT INTO annal_precedents VALUES (?1, 1, ?2) "
            "ON CONFLICT DO UPDATE SET events = events + 1, stakes = stakes + ?2",
            kind, annals::stakes_of(event));
        return annals::score_of(event, importance, precedent.value());
    }

    bool is_great(const sim::Event& event, int score) {
        if (annals::is_hosts_doing(event.kind)) return true;
        auto sea = queries_.one(
            "SELECT bar, bar_tick, great_day, islands FROM annal_sea LIMIT 1", [](const Statement& row) {
                return std::pair{annals::Bar{row.real(0), row.integer(1), row.integer(2)}, row.integer(3)};
            });
        if (!sea) return false;
        auto& [bar, islands] = *sea;
        const bool admitted = bar.admits(score, event.tick, islands);
        queries_.run("UPDATE annal_sea SET bar = ?, bar_tick = ?, great_day = ?", bar.level, bar.tick,
                     bar.great_day);
        return admitted;
    }

    Queries queries_;
    EpisodeBook episodes_;
    TermBook terms_;
    ChartBook chart_;
    std::unique_ptr<sim::State> sea_;  // only its seed and its size, which fix its regions
};

// The chronicle's entries after `from`, up to and with `to`.
void compile_entries(Database& database, Annalist& annalist, std::int64_t from, std::int64_t to) {
    Queries queries(database);
    RowCheck check(database, Table::events);
    const std::string sql =
        fmt::format("SELECT {} FROM events WHERE seq > ? AND seq <= ? ORDER BY seq LIMIT {}", entry_columns,
                    entries_compiled_at_once);
    for (std::vector<protocol::Entry> page; !(page = queries.all(sql, read_entry, from, to)).empty();
         from = page.back().seq) {
        for (const protocol::Entry& entry : page) {
            try {
                if (check.is_sound(entry.seq)) annalist.note(entry);
            } catch (const protocol::BadInput& error) {
                log_warning(fmt::format("the legends leave out event {}: {}", entry.seq, error.what()));
            }
        }
    }
}

}  // namespace

void write_annals(Database& database, std::span<const protocol::Entry> entries,
                  std::span<const annals::Survey> surveys) {
    Annalist annalist(database);
    for (const protocol::Entry& entry : entries) {
        for (; !surveys.empty() && surveys.front().event_seq < entry.seq; surveys = surveys.subspan(1))
            annalist.note(surveys.front());
        annalist.note(entry);
    }
    for (const annals::Survey& survey : surveys) annalist.note(survey);
}

void compile_annals(Database& database) {
    if (database.integer("SELECT count(*) FROM annal_sea") > 0) return;
    if (database.integer("SELECT event_seq FROM head") >= events_worth_a_word_in_the_log)
        log_info("gathering the legends of " + database.path() + " from its chronicle");
    Annalist annalist(database);
    std::int64_t done = 0;
    for (const CheckpointRecord& checkpoint : read_checkpoints(database)) {
        if (!checkpoint.has_state) continue;
        std::optional<annals::Survey> survey;
        try {
            survey = annals::survey_of(load_world(database, checkpoint).world.state, checkpoint.at.event_seq);
        } catch (const protocol::DamagedCheckpoint&) {
            continue;
        }
        annalist.learn_sea(*survey);
        // What happened at a world's first tick is told in the light of how it began.
        const std::int64_t before = checkpoint.at.tick == 0 ? done : checkpoint.at.event_seq;
        compile_entries(database, annalist, std::exchange(done, before), before);
        annalist.note(*survey);
    }
    compile_entries(database, annalist, done, INT64_MAX);
}

}  // namespace spindrift::store
