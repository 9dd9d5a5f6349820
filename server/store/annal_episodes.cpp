#include "server/store/annal_episodes.hpp"

#include <fmt/core.h>

#include "protocol/chronicle/telling.hpp"
#include "protocol/records/unicode.hpp"

namespace spindrift::store {
namespace {

using protocol::EpisodeKind;

// A young sea breaks its records daily.
constexpr sim::Tick time_for_a_record_to_settle = sim::days(50);

// A famine takes in an outbreak that is this near to one of its own. It reaches the next region's ports.
constexpr double reach_of_a_famine = 4800;
constexpr sim::Tick time_between_neighbouring_outbreaks = sim::days(3);

std::optional<std::uint32_t> port_of(const sim::Event& event) {
    return event.port && event.port->id ? std::optional(event.port->id.value) : std::nullopt;
}

}  // namespace

void cite(Queries& queries, std::int64_t seq) {
    queries.run("INSERT OR IGNORE INTO annal_events (seq, tick) SELECT seq, tick FROM events WHERE seq = ?",
                seq);
}

bool offer_claim(Queries& queries, const annals::Claim& claim, sim::Tick tick,
                 std::optional<std::int64_t> seq) {
    const auto best = queries.one(
        "SELECT value, holder_kind, holder_id, holder_name, since_tick, beat FROM annal_records WHERE record "
        "= ? "
        "ORDER BY value DESC LIMIT 1",
        [](const Statement& row) {
            return annals::Holding{.claim = {.value = row.integer(0), .holder = ref_in(row, 1)},
                                   .since_tick = row.integer(4),
                                   .beat = integer_if_any(row, 5)};
        },
        name_of(claim.record));
    if (claim.value <= (best ? best->claim.value : 0)) return false;
    const bool is_kept = best && best->claim.holder.is(claim.holder);
    std::optional<std::int64_t> beat;
    if (best) beat = is_kept ? best->beat : best->claim.value;
    queries.run("INSERT INTO annal_records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", name_of(claim.record),
                claim.value, tick, is_kept ? best->since_tick : tick, beat, name_of(claim.holder.kind),
                claim.holder.id, claim.holder.name, seq);
    if (seq) cite(queries, *seq);
    return best && !is_kept && tick - best->since_tick >= time_for_a_record_to_settle;
}

std::string EpisodeBook::select_running(std::string_view condition) {
    return fmt::format("SELECT {}, id, began_tick, name FROM annal_episodes WHERE {}", strand_columns,
                       condition);
}

EpisodeBook::Running EpisodeBook::read_running(const Statement& row) {
    return {strand_in(row), id_in(row, 6), row.integer(7),
            row.is_null(8) ? std::nullopt : std::optional(row.text(8))};
}

// One that has just closed is still open to the other events of that tick, which may say why.
std::optional<EpisodeBook::Running> EpisodeBook::running(const annals::Strand& strand, sim::Tick tick) {
    static const std::string sql = select_running(
        "id = (SELECT max(id) FROM annal_episodes WHERE kind = ?1 AND key = ?2) AND ifnull(closes_tick, ?3) "
        ">= ?3");
    return queries_.one(sql, read_running, name_of(strand.kind), strand.key, tick);
}

std::optional<EpisodeBook::Running> EpisodeBook::running_from(std::int64_t cause_seq, sim::Tick tick) {
    static const std::string sql = select_running(
        "id IN (SELECT episode FROM annal_turns WHERE seq = ?) AND +kind = 'plague' AND closes_tick >= ? "
        "LIMIT 1");
    return queries_.one(sql, read_running, cause_seq, tick);
}

// The weightiest, so that where two meet the lesser dies away.
std::optional<EpisodeBook::Running> EpisodeBook::famine_near(const annals::Strand& strand,
                                                             const sim::Event& outbreak) {
    static const std::string sql = select_running(
        "+kind = 'famine' AND closes_tick >= ?1 AND (key = ?2 OR EXISTS (SELECT 1 FROM annal_turns "
        "CROSS JOIN annal_ports town ON town.id = port WHERE episode = annal_episodes.id AND cause IS NOT "
        "NULL "
        "AND tick >= ?3 AND (town.x - ?4) * (town.x - ?4) + (town.y - ?5) * (town.y - ?5) <= ?6)) "
        "ORDER BY (SELECT weight FROM annal_turns WHERE episode = id ORDER BY seq DESC LIMIT 1) DESC, id "
        "LIMIT 1");
    return queries_.one(sql, read_running, outbreak.tick, strand.key,
                        outbreak.tick - time_between_neighbouring_outbreaks, outbreak.position.x,
                        outbreak.position.y, reach_of_a_famine * reach_of_a_famine);
}

// Only an outbreak has a cause, so the port is hungry still if its last turn has one.
std::optional<EpisodeBook::Running> EpisodeBook::famine_relieved_by(const sim::Event& relief) {
    static const std::string sql = select_running(
        "+kind = 'famine' AND closes_tick >= ? AND (SELECT cause FROM annal_turns WHERE episode = id AND "
        "port = ? ORDER BY seq DESC LIMIT 1) IS NOT NULL LIMIT 1");
    return queries_.one(sql, read_running, relief.tick, port_of(relief));
}

EpisodeBook::Running EpisodeBook::begin(const annals::Strand& strand, sim::Tick tick, sim::Vec2 position) {
    const auto& subject = strand.subject;
    const auto id = queries_.integer(
        "INSERT INTO annal_episodes (kind, key, subject_kind, subject_id, subject_name, matter, x, y, "
        "began_tick) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        name_of(strand.kind), strand.key, subject ? std::optional(name_of(subject->kind)) : std::nullopt,
        subject ? std::optional(subject->id) : std::nullopt,
        subject ? std::optional<std::string_view>(subject->name) : std::nullopt, strand.matter,
        protocol::whole(position.x), protocol::whole(position.y), tick);
    return {strand, static_cast<std::uint32_t>(id.value()), tick};
}

void EpisodeBook::open(const annals::Strand& strand, sim::Tick tick, sim::Vec2 position) {
    begin(strand, tick, position);
}

void EpisodeBook::close(const annals::Strand& strand, sim::Tick tick) {
    if (strand.kind == EpisodeKind::reign) weigh_longest_reign(tick);
    queries_.run(
        "UPDATE annal_episodes SET closes_tick = ? WHERE kind = ? AND key = ? AND closes_tick IS NULL", tick,
        name_of(strand.kind), strand.key);
}

void EpisodeBook::weigh_longest_reign(sim::Tick now) {
    static const std::string sql =
        select_running("kind = 'reign' AND closes_tick IS NULL ORDER BY id LIMIT 1");
    const auto oldest = queries_.one(sql, read_running);
    if (!oldest || !oldest->strand.subject) return;
    offer_claim(queries_,
                {annals::RecordKind::longest_reign, (now - oldest->began_tick) / sim::ticks_per_day,
                 *oldest->strand.subject},
                now);
}

std::optional<EpisodeBook::Running> EpisodeBook::episode_for(const annals::Turn& turn,
                                                             const sim::Event& event,
                                                             std::optional<std::int64_t> cause_seq) {
    if (turn.is_aftermath) return famine_relieved_by(event);
    if (!turn.follows_cause) {
        const bool spreads = turn.strand.kind == EpisodeKind::famine;
        if (auto episode = spreads ? famine_near(turn.strand, event) : running(turn.strand, event.tick))
            return episode;
        return turn.may_begin ? std::optional(begin(turn.strand, event.tick, event.position)) : std::nullopt;
    }
    if (cause_seq) {
        if (auto episode = running_from(*cause_seq, event.tick)) return episode;
        if (const auto cause = Citations(queries_.database()).find(*cause_seq)) {
            const sim::Event outbreak = protocol::event_of(*cause);
            const annals::Turn first = annals::first_turn_of_plague(outbreak);
            Running episode = begin(first.strand, outbreak.tick, outbreak.position);
            add_turn(episode, first, outbreak, *cause_seq);
            return episode;
        }
    }
    // An older release did not record where a ship had taken the sickness aboard.
    static const std::string latest =
        select_running("kind = 'plague' AND matter = ? AND closes_tick >= ? ORDER BY id DESC LIMIT 1");
    if (auto episode = queries_.one(latest, read_running, turn.strand.matter, event.tick)) return episode;
    return begin(turn.strand, event.tick, event.position);
}

bool EpisodeBook::has_struck(const Running& episode, const sim::Event& event) {
    return queries_
        .integer("SELECT 1 FROM annal_turns WHERE episode = ? AND port = ? LIMIT 1", episode.id,
                 port_of(event))
        .has_value();
}

annals::Toll EpisodeBook::add_turn(const Running& episode, const annals::Turn& turn, const sim::Event& event,
                                   std::int64_t seq) {
    const auto before = queries_.one(
        "SELECT toll FROM annal_turns WHERE episode = ? ORDER BY seq DESC LIMIT 1",
        [](const Statement& row) { return annals::toll_from_json(row.bytes(0)); }, episode.id);
    if (!before) cite(queries_, seq);
    annals::Toll toll = before.value_or(annals::Toll{});
    toll += turn.toll;
    if (!turn.toll_of_a_new_port.empty() && !has_struck(episode, event)) toll += turn.toll_of_a_new_port;
    const bool has_own_cause =
        event.kind == sim::EventKind::famine || event.kind == sim::EventKind::rebellion;
    queries_.run("INSERT OR IGNORE INTO annal_turns VALUES (?, ?, ?, ?, ?, ?, ?)", episode.id, seq,
                 event.tick, port_of(event),
                 has_own_cause ? std::optional(name_of(event.cause)) : std::nullopt, annals::toll_json(toll),
                 toll.weight());
    return toll;
}

void EpisodeBook::give_name(Running& episode, sim::Tick tick) {
    const annals::Strand& strand = episode.strand;
    const auto namesakes =
        queries_.integer("SELECT count(name) FROM annal_episodes WHERE kind = ? AND key = ?",
                         name_of(strand.kind), strand.key);
    episode.name = annals::name_episode(strand, namesakes.value_or(0), episode.began_tick);
    queries_.run("UPDATE annal_episodes SET named_tick = ?, name = ?, search_name = ? WHERE id = ?", tick,
                 *episode.name, protocol::search_form(*episode.name), episode.id);
}

EpisodeBook::Outcome EpisodeBook::advance(std::span<const annals::Turn> turns, const sim::Event& event,
                                          std::int64_t seq, std::optional<std::int64_t> cause_seq) {
    Outcome outcome;
    for (const annals::Turn& turn : turns) {
        auto episode = episode_for(turn, event, cause_seq);
        if (!episode) continue;
        const EpisodeKind kind = turn.strand.kind;
        const annals::Toll toll = add_turn(*episode, turn, event, seq);
        const bool ends = turn.ends || annals::has_run_its_course(kind, toll);
        if (ends || turn.patience) {
            queries_.run("UPDATE annal_episodes SET closes_tick = ? WHERE id = ?",
                         event.tick + (ends ? 0 : *turn.patience), episode->id);
        }
        const bool names = !episode->name && annals::deserves_a_name(kind, toll);
        if (names) give_name(*episode, event.tick);
        outcome.has_turn = true;
        if (!episode->name) continue;
        outcome.must_be_cited |= names || ends;
        const annals::Ref named{protocol::LinkKind::episode, episode->id, *episode->name};
        if (const auto claim = annals::claim_of(kind, named, episode->strand.subject, toll))
            outcome.breaks_a_record |= offer_claim(queries_, *claim, event.tick, seq);
        // A reign would swallow all the news of its realm.
        if (outcome.told_in || kind == EpisodeKind::reign) continue;
        outcome.told_in = episode->id;
        outcome.is_milestone = names || ends;
    }
    return outcome;
}

}  // namespace spindrift::store
