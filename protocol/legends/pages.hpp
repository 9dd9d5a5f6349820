// The pages of a person, an episode and a record, and the atlas.
#pragma once

#include "protocol/annals/ages.hpp"
#include "protocol/annals/records.hpp"
#include "protocol/legends/lives.hpp"
#include "protocol/legends/stories.hpp"

namespace spindrift::protocol::annals {

struct TollFigureView {
    const Toll& toll;
    Tally tally{};
    SPINDRIFT_VIEW(TollFigure)
    FIELD(name) { return tally; }
    FIELD(label, "To follow the value") {
        return toll[tally] == 1 ? words_of(tally).one : words_of(tally).many;
    }
    FIELD(value) { return toll[tally]; }
};

inline std::optional<ProseView> if_said(Prose prose) {
    const bool is_said = !prose.text.empty();
    return only_if(is_said, ProseView{std::move(prose)});
}

struct EnemyView {
    const Enemy& enemy;
    SPINDRIFT_VIEW(Enemy)
    FIELDS_OF() { return NamedPersonView{enemy.person}; }
    FIELD(meetings) { return enemy.meetings; }
    FIELD(why) { return ProseView{tell_enmity(enemy)}; }
};

struct LifeView {
    Life life;
    SPINDRIFT_VIEW(Life, "All that the annals know of one person")
    FIELDS_OF() { return life.person; }
    FIELD(life) { return ProseView{tell_life(life)}; }
    FIELD(offices, "Oldest first") { return life.person.terms; }
    FIELD(figures) { return each<TollFigureView>(life.toll.heaviest(), life.toll); }
    FIELD(deeds, "The most notable, oldest first") { return each<EventView>(life.deeds); }
    FIELD(enemies, "The most often met") { return each<EnemyView>(life.enemies); }
    FIELD(episodes) { return life.episodes; }
    FIELD(end, "How she left her last office. Null while she serves") {
        return if_said(tell_closing(life.person.terms.back()));
    }
};

struct EpisodeView {
    FullStory full;
    SPINDRIFT_VIEW(Episode)
    FIELDS_OF() { return full.story.episode; }
    FIELD(beginning) { return ProseView{tell_beginning(full.story)}; }
    FIELD(cause, "Null if none is known") { return if_said(tell_cause(full.story)); }
    FIELD(summary, "Its toll in words; it may be empty") { return ProseView{tell_toll(full.story)}; }
    FIELD(end, "Null while it runs") { return if_said(tell_end(full.story)); }
    FIELD(toll) { return each<TollFigureView>(full.story.episode.toll.heaviest(), full.story.episode.toll); }
    FIELD(course, "Its first, last and most notable events, oldest first") {
        return each<EventView>(full.course);
    }
    FIELD(events, "How many it has in all") { return full.events; }
    FIELD(ports) { return full.ports; }
    FIELD(people, "Those who figure most in its course") { return full.people; }
};

struct HoldingView {
    const Holding& holding;
    SPINDRIFT_VIEW(Holding, "One holder's time with a record")
    FIELD(holder) { return holding.claim.holder; }
    FIELD(value) { return holding.claim.value; }
    FIELD(tick, "When it reached that value") { return holding.tick; }
    FIELD(since_tick, "When it took the record") { return holding.since_tick; }
    FIELD(event, "The `seq` of the event that set it, if one did") { return holding.seq; }
    FIELD(text) { return ProseView{tell_holding(holding)}; }
};

struct RecordView {
    std::vector<Holding> holdings;  // the latest first, and at least one
    SPINDRIFT_VIEW(SeaRecord)
    FIELD(kind) { return holdings.front().claim.record; }
    FIELD(title) { return title_of(holdings.front().claim.record); }
    FIELD(unit) { return unit_of(holdings.front().claim.record); }
    FIELD(holder) { return HoldingView{holdings.front()}; }
    FIELD(before, "Those who held it, the latest first") {
        return each<HoldingView>(std::span(holdings).subspan(1));
    }
};

struct PlotChanges {
    std::vector<std::int64_t> days;
    std::vector<std::uint32_t> ports;
    std::vector<Plot> plots;

    SPINDRIFT_VIEW(PlotChanges, "Columns, in order of day. An island is wild until its first row")
    FIELD(day) { return days; }
    FIELD(port) { return ports; }
    FIELD(realm) {
        return each(plots, [](const Plot& plot) { return plot.realm; });
    }
    FIELD(state, "A place in `states`") {
        return each(plots, [](const Plot& plot) { return static_cast<int>(plot.state); });
    }
    FIELD(people) {
        return each(plots, [](const Plot& plot) { return plot.people; });
    }
};

struct AtlasRealm {
    Banner banner;
    std::int64_t first = 0;
    std::vector<std::int64_t> ports;

    SPINDRIFT_VIEW(AtlasRealm)
    FIELDS_OF() { return banner; }
    FIELD(first, "The place in `days` at which `ports` begins") { return first; }
    FIELD(ports, "How many it held on each of those days, up to the last on which it held any") {
        return ports;
    }
};

struct Atlas {
    std::int64_t first_day = 0;
    std::int64_t last_day = 0;
    std::int64_t step_days = 1;
    PlotChanges changes;
    std::vector<Place> ports;
    std::vector<std::int64_t> days;
    std::vector<AtlasRealm> realms;
    std::vector<Age> ages;

    SPINDRIFT_VIEW(Atlas, "Borders, towns and havens over the whole history")
    FIELD(first_day) { return first_day; }
    FIELD(last_day) { return last_day; }
    FIELD(step_days, "Of an island's changes within so many days only the last is given") {
        return step_days;
    }
    FIELD(changes) { return changes; }
    FIELD(states) { return std::span<const PlotState>(sim::every<PlotState>); }
    FIELD(ports) { return ports; }
    FIELD(days, "Those on which the realms' ports are counted") { return days; }
    FIELD(realms) { return realms; }
    FIELD(ages) { return ages; }
};

}  // namespace spindrift::protocol::annals
