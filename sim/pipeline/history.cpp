#include "sim/pipeline/history.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/pipeline/dynamics.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick leading_time = days(30);
constexpr std::size_t flag_days = 100;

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

void HistoryGauge::note(const Event& event) {
    today_.realms_born += event.kind == EventKind::realm_founded ? 1 : 0;
    today_.realms_ended += event.kind == EventKind::realm_ended ? 1 : 0;
    today_.colonies_founded += event.kind == EventKind::colony_founded ? 1 : 0;
    today_.crises += event.kind == EventKind::crisis_began ? 1 : 0;
    today_.wars += event.kind == EventKind::war_declared ? 1 : 0;
    if (event.kind == EventKind::war_ended) {
        today_.wars_ended.push_back(event.amount);
        today_.attacker_win_share += event.subject == name_of(Camp::attackers) ? 1 : 0;
    }
    if (event.kind != EventKind::government_changed) return;
    auto& changed = today_.governments_changed;
    changed.vote += event.cause == Cause::vote ? 1 : 0;
    changed.reform += event.cause == Cause::reform ? 1 : 0;
    changed.revolution += event.cause == Cause::revolution ? 1 : 0;
}

void HistoryGauge::observe(const World& world) {
    for (const Event& event : world.events) note(event);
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
        today_.realm_war_share +=
            std::ranges::any_of(world.state.strife.wars,
                                [&](const War& war) { return war.sides.camp_of(realm.id).has_value(); })
                ? 1
                : 0;
    }
    today_.war_day_share = world.state.strife.wars.empty() ? 0 : 1;
    for (const War& war : world.state.strife.wars)
        today_.longest_war_days = greater(today_.longest_war_days, in_days(world.now() - war.began));
    flags_.resize(world.state.ports.size());
    ports_ = 0;
    for (const Port& port : world.state.ports) {
        const RealmId flown = realm_of(world, port);
        if (std::exchange(flags_[port.id.value], flown) != flown && !days_.empty())
            today_.reflagged.push_back(port.id);
        ports_ += port.wild ? 0 : 1;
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
    std::vector<double> lengths;
    double realm_days = 0;
    for (const Day& day : span) {
        lengths.insert(lengths.end(), day.wars_ended.begin(), day.wars_ended.end());
        realm_days += day.realms_most;
        whole.war_day_share += day.war_day_share / static_cast<double>(span.size());
        whole.realm_war_share += day.realm_war_share;
        whole.longest_war_days = greater(whole.longest_war_days, day.longest_war_days);
        whole.attacker_win_share += day.attacker_win_share;
        whole.colonies_founded += day.colonies_founded;
        whole.crises += day.crises;
        whole.wars += day.wars;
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
    whole.realm_war_share /= greater(1, realm_days);
    whole.attacker_win_share /= greater(1, static_cast<double>(lengths.size()));
    whole.median_war_days = median_of(lengths);
    for (const double length : lengths) whole.longest_war_days = greater(whole.longest_war_days, length);
    // A port counts once in each hundred days, however often it changes in them.
    const std::size_t stretches = std::max<std::size_t>(1, span.size() / flag_days);
    for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
        std::set<PortId> changed;
        for (const Day& day : span.last(span.size() - stretch * flag_days) | std::views::take(flag_days))
            changed.insert(day.reflagged.begin(), day.reflagged.end());
        whole.ports_changing_flag +=
            static_cast<double>(changed.size()) / static_cast<double>(ports_ * stretches);
    }
    return whole;
}

}  // namespace spindrift::sim
