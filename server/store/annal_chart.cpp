#include "server/store/annal_chart.hpp"

#include <algorithm>

#include "protocol/annals/ages.hpp"
#include "protocol/annals/phrases.hpp"

namespace spindrift::store {
namespace {

using annals::Plot;
using annals::PlotState;

bool has_grown_or_shrunk(const Plot& before, const Plot& after) {
    const auto [fewer, more] = std::minmax(before.people, after.people);
    constexpr std::int64_t least_change = 4;
    return more - fewer >= std::max(least_change, fewer / 4);
}

}  // namespace

Plot ChartBook::plot_of(sim::PortId port) {
    const auto read = [](const Statement& row) {
        return Plot{id_if_any(row, 0), choice_in<PlotState>(row, 1), row.integer(2)};
    };
    return queries_
        .one("SELECT realm, state, people FROM annal_plots WHERE port = ? ORDER BY tick DESC LIMIT 1", read,
             port.value)
        .value_or(Plot{});
}

std::optional<annals::Ref> ChartBook::realm_of(sim::PortId port) {
    return queries_.one(
        "SELECT 'realm', id, name FROM annal_realms WHERE id = ?",
        [](const Statement& row) { return ref_in(row, 0); }, plot_of(port).realm);
}

std::int64_t ChartBook::ports_of_realms_in(const sim::Event& event) {
    std::int64_t ports = 0;
    for (const sim::Party& party : event.others) {
        if (party.subject.kind == sim::SubjectKind::realm)
            ports +=
                queries_.integer("SELECT ports FROM annal_realms WHERE id = ?", party.subject.id).value_or(0);
    }
    return ports;
}

void ChartBook::redraw(const annals::Place& place, const Plot& before, const Plot& after, sim::Tick tick) {
    queries_.run("REPLACE INTO annal_plots VALUES (?, ?, ?, ?, ?)", place.id, tick, after.realm,
                 name_of(after.state), after.people);
    if (before.state == after.state) return;
    const auto haven =
        annals::strand_of(protocol::EpisodeKind::haven, {protocol::LinkKind::port, place.id, place.name});
    if (before.state == PlotState::haven) episodes_.close(haven, tick);
    if (after.state == PlotState::haven) episodes_.open(haven, tick, place.position);
}

void ChartBook::end_realm(std::uint32_t realm, sim::Tick tick) {
    queries_.run("UPDATE annal_realms SET to_tick = ? WHERE id = ? AND to_tick IS NULL", tick, realm);
    for (const auto& [place, plot] : plots_at(queries_, tick)) {
        if (plot.realm == realm) redraw(place, plot, {std::nullopt, plot.state, plot.people}, tick);
    }
}

void ChartBook::note(const sim::Event& event) {
    // Its arms are not known until it is surveyed.
    for (const sim::Party& party : event.others) {
        if (party.subject.kind == sim::SubjectKind::realm) {
            queries_.run("INSERT OR IGNORE INTO annal_realms VALUES (?1, ?2, ?1, ?1, 1, ?3, NULL)",
                         party.subject.id, party.name, event.tick);
        }
    }
    if (!event.port || !event.port->id) return;
    const Plot before = plot_of(event.port->id);
    Plot after = before;
    annals::replot(after, event);
    if (!after.has_the_look_of(before) && after.state != PlotState::wild) {
        const annals::Place place{event.port->id.value, event.port->name, event.position};
        queries_.run("INSERT OR IGNORE INTO annal_ports VALUES (?, ?, ?, ?)", place.id, place.name,
                     protocol::whole(place.position.x), protocol::whole(place.position.y));
        redraw(place, before, after, event.tick);
    }
    if (const auto ended = annals::subject_ended_by(event); ended && ended->kind == protocol::LinkKind::realm)
        end_realm(ended->id, event.tick);
}

void ChartBook::note_realms(const annals::Survey& survey) {
    for (const std::int64_t id : queries_.integers("SELECT id FROM annal_realms WHERE to_tick IS NULL")) {
        if (std::ranges::none_of(survey.realms, [&](const auto& realm) { return realm.banner.id == id; }))
            end_realm(static_cast<std::uint32_t>(id), survey.tick);
    }
    for (const auto& [banner, ports] : survey.realms) {
        queries_.run(
            "INSERT INTO annal_realms VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL) "
            "ON CONFLICT DO UPDATE SET colour = ?3, device = ?4, ports = ?5",
            banner.id, banner.name, banner.colour, banner.device, ports, survey.tick);
    }
    const auto largest = std::ranges::max_element(survey.realms, {}, &annals::Survey::Power::ports);
    if (largest == survey.realms.end()) return;
    offer_claim(queries_,
                {annals::RecordKind::largest_realm,
                 largest->ports,
                 {protocol::LinkKind::realm, largest->banner.id, largest->banner.name}},
                survey.tick);
}

void ChartBook::note_age(const annals::Survey& survey) {
    const auto [theme, why] = annals::theme_of(survey);
    if (queries_.integer(
            "SELECT 1 FROM annal_ages WHERE from_tick = (SELECT max(from_tick) FROM annal_ages) AND "
            "(theme = ? OR from_tick > ?)",
            theme, survey.tick - annals::shortest_age))
        return;
    const auto namesakes = queries_.integer("SELECT count(*) FROM annal_ages WHERE theme = ?", theme);
    queries_.run("INSERT INTO annal_ages VALUES (?, ?, ?, ?)", survey.tick, theme,
                 annals::numbered(theme, namesakes.value_or(0), survey.tick), why);
}

void ChartBook::note(const annals::Survey& survey) {
    note_realms(survey);
    const std::vector<annals::PlottedPort> known = plots_at(queries_, survey.tick);
    for (const auto& [place, plot] : survey.ports) {
        const auto found =
            std::ranges::lower_bound(known, place.id, {}, [](const auto& port) { return port.place.id; });
        const annals::PlottedPort before =
            found != known.end() && found->place.id == place.id ? *found : annals::PlottedPort{};
        if (before.place.name != place.name || distance(before.place.position, place.position) > 1) {
            queries_.run("REPLACE INTO annal_ports VALUES (?, ?, ?, ?)", place.id, place.name,
                         protocol::whole(place.position.x), protocol::whole(place.position.y));
        }
        if (!plot.has_the_look_of(before.plot) || has_grown_or_shrunk(before.plot, plot))
            redraw(place, before.plot, plot, survey.tick);
    }
    note_age(survey);
}

}  // namespace spindrift::store
