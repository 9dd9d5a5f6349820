#include "protocol/annals/survey.hpp"

#include <map>

#include "sim/core/fetch.hpp"
#include "sim/mechanics/accounts/events.hpp"

namespace spindrift::protocol::annals {
namespace {

// A large sea's records are not in the cache, and the tick waits for this.
constexpr std::ptrdiff_t fetched_ahead = 8;

template <class Record>
const Record& ahead_of(const Record& record, const std::vector<Record>& all) {
    return *(&record + std::min(fetched_ahead, &all.back() - &record));
}

class Surveyor {
public:
    Surveyor(const sim::State& state, Survey& survey) : state_(state), survey_(survey) {
        const std::size_t posts = state.ports.size() + state.ships.size();
        survey.ports.reserve(state.ports.size());
        survey.officers.reserve(posts + (posts / 4));
    }

    void survey_realms() {
        for (const sim::Realm& realm : state_.realms) {
            realms_[realm.id] = survey_.realms.size();
            survey_.realms.push_back({{realm.id.value, realm.name, realm.colour, realm.device, state_.tick}});
            add(keeper_of(realm), {LinkKind::realm, realm.id.value, realm.name}, where(realm.capital));
            for (const sim::Leader& admiral : realm.navy.admirals)
                add_leader(admiral, sim::Office::admiral, realm.id, where(realm.capital));
        }
        for (const sim::Squadron& squadron : state_.strife.squadrons) {
            const auto realm = realms_.find(squadron.realm);
            if (realm == realms_.end()) continue;
            add_leader(squadron.admiral, sim::Office::admiral, squadron.realm,
                       where(state_.realms[realm->second].capital));
        }
    }

    void survey_ports() {
        for (const sim::Port& port : state_.ports) {
            const sim::Port& next = ahead_of(port, state_.ports);
            sim::fetch(next.wild, next.ruler, next.famine, next.works, next.name, next.fealty.realm,
                       next.companies);
            if (port.wild) continue;
            Plot plot{.state = port.is_haven()  ? PlotState::haven
                               : port.is_ruin() ? PlotState::ruin
                                                : PlotState::town,
                      .people = whole(port.population)};
            if (const auto realm = realms_.find(port.fealty.realm); realm != realms_.end()) {
                plot.realm = realm->first.value;
                ++survey_.realms[realm->second].ports;
            }
            survey_.ports.push_back({{port.id.value, port.name, where(port.id)}, plot});
            survey_.starving_ports += port.famine ? 1 : 0;
            add(keeper_of(port), {LinkKind::port, port.id.value, port.name}, where(port.id));
            add_generals(port.companies, where(port.id));
        }
    }

    void survey_ships() {
        for (const sim::Ship& ship : state_.ships) {
            const sim::Ship& next = ahead_of(ship, state_.ships);
            sim::fetch(next.handle, next.captain.id, next.captain.name, next.name, next.troops);
            if (!ship.handle) continue;
            const sim::Vec2 position = state_.motions[ship.handle.slot].position;
            add(keeper_of(ship), {LinkKind::ship, ship.handle.id.value, ship.name}, position);
            add_generals(ship.troops, position);
        }
    }

private:
    [[nodiscard]] sim::Vec2 where(sim::PortId port) const { return state_.islands[port.value].position; }

    void add(sim::Keeper person, Ref post, sim::Vec2 position) {
        if (person.id) survey_.officers.push_back({{std::move(person), std::move(post)}, position});
    }

    void add_leader(const std::optional<sim::Leader>& leader, sim::Office office, sim::RealmId realm,
                    sim::Vec2 position) {
        const auto served = realms_.find(realm);
        if (!leader || served == realms_.end()) return;
        add(keeper_of(*leader, office), {LinkKind::realm, realm.value, state_.realms[served->second].name},
            position);
    }

    void add_generals(const std::vector<sim::Company>& companies, sim::Vec2 position) {
        for (const sim::Company& company : companies)
            add_leader(company.general, sim::Office::general, company.realm, position);
    }

    const sim::State& state_;
    Survey& survey_;
    std::map<sim::RealmId, std::size_t> realms_;  // their places, in the state and the survey alike
};

}  // namespace

Survey survey_of(const sim::State& state, std::int64_t event_seq) {
    Survey survey{state.tick, event_seq, state.seed, state.size,
                  static_cast<std::int64_t>(state.first_ports())};
    survey.wars = std::ssize(state.strife.wars);
    Surveyor surveyor(state, survey);
    surveyor.survey_realms();
    surveyor.survey_ports();
    surveyor.survey_ships();
    return survey;
}

void replot(Plot& plot, const sim::Event& event) {
    using enum sim::EventKind;
    const sim::EventKind kind = event.kind;
    if (kind == haven_fell) plot.state = PlotState::haven;
    if (kind == port_ruined && plot.state != PlotState::haven) plot.state = PlotState::ruin;
    if (kind == haven_redeemed || kind == port_resettled || kind == colony_founded)
        plot.state = PlotState::town;
    const bool is_sworn =
        kind == realm_founded || kind == port_joined || kind == port_ceded || kind == colony_founded;
    const bool has_left = kind == port_seceded || kind == realm_ended;
    if (!is_sworn && !has_left) return;
    const auto realm = party_in(event, is_sworn ? sim::Part::realm : sim::Part::other_realm);
    plot.realm = realm ? std::optional(realm->subject.id) : std::nullopt;
}

}  // namespace spindrift::protocol::annals
