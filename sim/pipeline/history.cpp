#include "sim/pipeline/history.hpp"

#include <algorithm>
#include <span>

#include "sim/mechanics/accounts/ledger.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick leading_time = days(30);

// Among the first of each region, in a sea that has several.
RealmId foremost(const State& state) {
    const auto best =
        std::ranges::max_element(state.realms, {}, [](const Realm& realm) { return realm.standing.score; });
    return best != state.realms.end() ? best->id : RealmId{};
}

}  // namespace

HistoryGauge::HistoryGauge(const World& world) : began_(world.now()), leader_(foremost(world.state)) {
    close_day(world);
}

void HistoryGauge::observe(const World& world) {
    for (const Event& event : world.events) {
        today_.realms_born += event.kind == EventKind::realm_founded ? 1 : 0;
        today_.realms_ended += event.kind == EventKind::realm_ended ? 1 : 0;
        if (event.kind != EventKind::government_changed) continue;
        auto& changed = today_.governments_changed;
        ++(event.cause == Cause::vote     ? changed.vote
           : event.cause == Cause::reform ? changed.reform
                                          : changed.revolution);
    }
    if ((world.now() - began_) % ticks_per_day == 0) close_day(world);
}

void HistoryGauge::close_day(const World& world) {
    const Tally all = holdings(world.state);
    double idle = 0;
    for (const Realm& realm : world.state.realms) {
        double people = 0;
        idle += realm.gold;
        for (const PortId id : realm.standing.ports) {
            const Port& port = world.port(id);
            people += port.population;
            idle += port.folk.bank.coin + port.fealty.chest.gold;
        }
        today_.largest_realm_share = greater(today_.largest_realm_share, people / all.people);
    }
    today_.idle_gold_share = idle / greater(all.gold, 1);
    today_.realms_least = today_.realms_most = static_cast<std::uint32_t>(world.state.realms.size());

    const RealmId first = foremost(world.state);
    if (first != challenger_) challenged_ = world.now();
    challenger_ = first;
    if (first && first != leader_ && world.now() - challenged_ >= leading_time) {
        today_.leader_changes += leader_ ? 1 : 0;
        leader_ = first;
    }
    days_.push_back(std::exchange(today_, {}));
}

RealmHistory HistoryGauge::read(std::size_t last_days) const {
    const auto span = std::span(days_).last(std::min(last_days, days_.size()));
    RealmHistory whole{.realms_least = UINT32_MAX};
    for (const RealmHistory& day : span) {
        whole.realms_least = std::min(whole.realms_least, day.realms_least);
        whole.realms_most = std::max(whole.realms_most, day.realms_most);
        whole.largest_realm_share = greater(whole.largest_realm_share, day.largest_realm_share);
        whole.realms_born += day.realms_born;
        whole.realms_ended += day.realms_ended;
        whole.leader_changes += day.leader_changes;
        whole.governments_changed.vote += day.governments_changed.vote;
        whole.governments_changed.reform += day.governments_changed.reform;
        whole.governments_changed.revolution += day.governments_changed.revolution;
        whole.idle_gold_share += day.idle_gold_share / static_cast<double>(span.size());
    }
    return whole;
}

}  // namespace spindrift::sim
