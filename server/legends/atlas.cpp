#include "server/legends/atlas.hpp"

#include <algorithm>
#include <map>

namespace spindrift::legends {
namespace {

constexpr std::size_t most_changes = 30'000;  // besides each island's first
constexpr std::int64_t most_counts = 200;

struct Change {
    std::uint32_t port = 0;
    std::int64_t day = 0;  // the first at whose start it held
    annals::Plot plot;
};

// In order of port and then of day. Of those of an island that fall in one step, the last stands for all.
std::vector<Change> coarsened(const std::vector<Change>& changes, const annals::Atlas& atlas) {
    std::vector<Change> kept;
    for (Change change : changes) {
        const std::int64_t steps = (change.day - atlas.first_day + atlas.step_days - 1) / atlas.step_days;
        change.day = std::min(atlas.last_day, atlas.first_day + (steps * atlas.step_days));
        if (!kept.empty() && kept.back().port == change.port && kept.back().day == change.day)
            kept.pop_back();
        kept.push_back(change);
    }
    return kept;
}

void count_ports_of_realms(annals::Atlas& atlas, const std::vector<Change>& by_day) {
    const std::int64_t stride = ((atlas.last_day - atlas.first_day) / (most_counts - 1)) + 1;
    for (std::int64_t day = atlas.first_day; day < atlas.last_day; day += stride) atlas.days.push_back(day);
    atlas.days.push_back(atlas.last_day);

    std::map<std::uint32_t, std::optional<std::uint32_t>> realm_of;
    std::map<std::optional<std::uint32_t>, std::int64_t> held;
    auto next = by_day.begin();
    for (std::int64_t index = 0; index < std::ssize(atlas.days); ++index) {
        for (; next != by_day.end() && next->day <= atlas.days[index]; ++next) {
            --held[std::exchange(realm_of[next->port], next->plot.realm)];
            ++held[next->plot.realm];
        }
        for (annals::AtlasRealm& realm : atlas.realms) {
            const auto ports = held.find(realm.banner.id);
            if (ports == held.end() || ports->second == 0) continue;
            if (realm.ports.empty()) realm.first = index;
            realm.ports.resize(index - realm.first);
            realm.ports.push_back(ports->second);
        }
    }
}

}  // namespace

annals::Atlas atlas_of(Archive& archive) {
    annals::Atlas atlas{.last_day = std::max<sim::Tick>(0, archive.now()) / sim::ticks_per_day};
    const std::vector<Change> all = archive.queries().all(
        "SELECT port, tick, realm, state, people FROM annal_plots WHERE tick <= ? ORDER BY port, tick",
        [&](const Statement& row) {
            return Change{
                store::id_in(row, 0),
                std::min(atlas.last_day, (row.integer(1) + sim::ticks_per_day - 1) / sim::ticks_per_day),
                {store::id_if_any(row, 2), store::choice_in<annals::PlotState>(row, 3), row.integer(4)}};
        },
        archive.now());
    atlas.first_day = all.empty() ? atlas.last_day : std::ranges::min(all, {}, &Change::day).day;
    for (annals::PlottedPort& port : store::plots_at(archive.queries(), archive.now()))
        atlas.ports.push_back(std::move(port.place));

    std::vector<Change> changes = coarsened(all, atlas);
    while (changes.size() > most_changes + atlas.ports.size() &&
           atlas.step_days < atlas.last_day - atlas.first_day) {
        atlas.step_days *= 2;
        changes = coarsened(changes, atlas);
    }
    std::ranges::stable_sort(changes, {}, &Change::day);
    for (const Change& change : changes) {
        atlas.changes.days.push_back(change.day);
        atlas.changes.ports.push_back(change.port);
        atlas.changes.plots.push_back(change.plot);
    }
    atlas.realms = protocol::each<annals::AtlasRealm>(archive.realms());
    count_ports_of_realms(atlas, changes);
    atlas.ages = archive.ages();
    return atlas;
}

}  // namespace spindrift::legends
