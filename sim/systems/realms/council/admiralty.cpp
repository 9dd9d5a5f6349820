// The rungs of keeping up ships and companies, and of sending them out.
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/systems/realms/council/council.hpp"

namespace spindrift::sim {
namespace {

constexpr Tick answer_time = days(6);         // in which a port should have told what came of a writ
constexpr double peacetime_companies = 0.45;  // of the most that it could keep
constexpr double wartime_companies = 0.8;
constexpr double least_landing = 2;  // companies
constexpr double ruin_appeal = 6;    // over a wild isle, since it is known to have fed a town

// What lies at the capital today.
struct AtHand {
    std::uint32_t warships = 0;
    std::uint32_t companies = 0;  // that there are berths for
    bool has_transport = false;
};

AtHand at_hand(const Sitting& sitting) {
    const World& papers = sitting.papers();
    double berths = 0;
    for (const ShipHandle ship : ships_at_hand(papers, sitting.realm, true))
        berths += round_down(sitting.rules.hulls[papers.find(ship)->hull_class].companies);
    return {static_cast<std::uint32_t>(ships_at_hand(papers, sitting.realm, false).size()),
            std::min(static_cast<std::uint32_t>(berths), companies_at_hand(papers, sitting.realm)),
            berths > 0};
}

bool dispatch(Sitting& sitting, Task task, PortId port, std::uint32_t warships, std::uint32_t companies,
              double odds) {
    const Realm& realm = sitting.realm;
    const bool sent_already = std::ranges::any_of(realm.navy.expeditions, [&](const Expedition& sent) {
        return sent.orders.port == port && sent.orders.task == task;
    });
    return !sent_already && sitting.order(SendSquadron{realm.id, task, port, warships, companies},
                                          {Reason::send_squadron,
                                           {{{Figure::fleet, 1.0 * warships},
                                             {Figure::companies, 1.0 * companies},
                                             {Figure::war_odds, odds}}},
                                           port},
                                          name_of(task));
}

bool relieve(Sitting& sitting, const AtHand& ready, double odds) {
    return std::ranges::any_of(sitting.realm.provinces, [&](const Province& province) {
        const Return& report = province.report;
        if (sitting.now - report.written > answer_time * (report.occupier ? 5 : 1)) return false;
        const bool overrun = report.held_by == no_token && (report.occupier || report.invaders > 0);
        if (overrun && ready.companies >= greater(least_landing, 0.8 * report.invaders) &&
            dispatch(sitting, Task::land, province.port, ready.warships, ready.companies, odds))
            return true;
        return report.readings[Measure::blockaded] > 0 && ready.warships >= 2 &&
               dispatch(sitting, Task::guard, province.port, ready.warships, 0, odds);
    });
}

// What its goals need first, and then whatever of the enemy's is nearest and weakest.
PortId objective_in(const Sitting& sitting, const Quarrel& quarrel) {
    const Realm& realm = sitting.realm;
    const Camp own = camp_in(quarrel, realm);
    PortId best;
    double least = 1e9;
    for (const Flag& flag : realm.abroad.ports) {
        if (!quarrel.sides.holds(opposite(own), flag.realm) ||
            std::ranges::count(quarrel.taken, flag.port) > 0)
            continue;
        const bool wanted = std::ranges::any_of(quarrel.sides.goals, [&](const WarGoal& goal) {
            return goal.camp == own && objective_of(goal, quarrel.sides) == flag.port;
        });
        const double trouble = wanted ? 0
                                      : (0.2 + days_between(sitting.papers(), realm.capital, flag.port)) *
                                            (2 + flag.fort + flag.companies) *
                                            (leads(quarrel.sides, flag.realm) ? 1 : 3);
        if (trouble < least) best = flag.port;
        least = lesser(least, trouble);
    }
    return best;
}

bool carry_war(Sitting& sitting, const Quarrel& quarrel, const AtHand& ready, double odds) {
    const PortId port = quarrel.besieged ? quarrel.besieged : objective_in(sitting, quarrel);
    if (!port || ready.warships == 0) return false;
    const Flag* seen = find_sighting(sitting.realm, port);
    const bool enough = port == quarrel.besieged ||
                        ready.companies >= greater(least_landing, seen != nullptr ? seen->companies : 0);
    if (enough && dispatch(sitting, Task::land, port, ready.warships, ready.companies, odds)) return true;
    return !enough && ready.warships >= 2 && sitting.dice.chance(0.2) &&
           dispatch(sitting, Task::blockade, port, ready.warships, 0, odds);
}

double allowance(const Sitting& sitting) {
    const Realm& realm = sitting.realm;
    return sitting.rules.squadrons.budget_share * taxes_of(realm) * (0.6 + 0.8 * realm.ruler.firmness) *
           (realm.abroad.quarrels.empty() ? 1 : 2);
}

double upkeep(const Sitting& sitting) {
    return navy_upkeep(sitting.rules, sitting.realm) + army_pay(sitting.rules, sitting.realm);
}

bool can_afford(const Sitting& sitting, double price) {
    return upkeep(sitting) < allowance(sitting) &&
           sitting.realm.gold - price >= (sitting.realm.abroad.quarrels.empty() ? sitting.reserve() / 3 : 0);
}

bool has_answered(const Sitting& sitting, const Province& province) {
    return province.writs.empty() && (province.port == sitting.realm.capital ||
                                      province.report.written > province.commanded + answer_time / 2);
}

double companies_wanted(const Sitting& sitting) {
    return most_companies(sitting.rules, sitting.realm) *
           (sitting.realm.abroad.quarrels.empty() ? peacetime_companies : wartime_companies);
}

// Berths for its army, but never more transports than warships.
HullClass hull_wanted(const Sitting& sitting, const Province& yard) {
    const Rules& rules = sitting.rules;
    const auto count = [&](HullClass hull) {
        return static_cast<double>(
            std::ranges::count(sitting.realm.navy.ships, hull, &FleetEntry::hull_class));
    };
    const double transports = count(HullClass::transport);
    if (transports * rules.hulls[HullClass::transport].companies < companies_of(sitting.realm) &&
        transports < count(HullClass::frigate) + count(HullClass::ship_of_the_line))
        return HullClass::transport;
    const bool heavy =
        yard.report.levels[Work::dockyard] >= rules.hulls[HullClass::ship_of_the_line].dockyard &&
        count(HullClass::ship_of_the_line) < count(HullClass::frigate);
    return heavy ? HullClass::ship_of_the_line : HullClass::frigate;
}

Decision on_the_estimates(const Sitting& sitting, Reason reason, PortId port, Weighed figure) {
    return {
        reason, {{figure, {Figure::cost, upkeep(sitting)}, {Figure::treasury, sitting.realm.gold}}}, port};
}

Weighed spare_supply(const Sitting& sitting) {
    return {Figure::supply,
            naval_supply(sitting.rules, sitting.realm) - supply_used(sitting.rules, sitting.realm)};
}

PortId isle_to_settle(const Sitting& sitting, bool however_wild) {
    const World& papers = sitting.papers();
    const Realm& realm = sitting.realm;
    PortId best;
    const auto consider = [&](PortId isle) {
        if (isle &&
            (!best ||
             days_between(papers, realm.capital, isle) < days_between(papers, realm.capital, best)) &&
            find_prospectus(realm, isle) == nullptr && could_settle(papers, realm, isle))
            best = isle;
    };
    for (const Province& province : realm.provinces) consider(province.report.ruin);
    if (!however_wild) return best;
    for (std::size_t isle = papers.state.first_ports(); isle < papers.state.ports.size(); ++isle)
        consider(PortId{static_cast<std::uint32_t>(isle)});
    return best;
}

}  // namespace

bool change_footing(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const Footing& footing = realm.statutes.footing;
    double odds = 99;
    for (const Quarrel& quarrel : realm.abroad.quarrels)
        odds = quarrel.war && leads(quarrel.sides, realm.id) ? lesser(odds, odds_in(sitting, quarrel)) : odds;
    // The weaker side calls out its people and looses its privateers.
    const bool mobilised = is_at_war(realm) && (footing.mobilised || odds < 1.2);
    const bool marque = is_at_war(realm) && (footing.marque || odds < 0.8);
    return (mobilised != footing.mobilised || marque != footing.marque) &&
           sitting.order(SetFooting{realm.id, mobilised, marque},
                         {Reason::change_footing, {{{Figure::exhaustion, realm.abroad.exhaustion}}}},
                         is_at_war(realm) ? "war" : "peace");
}

bool send_squadron(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (realm.navy.ships.empty()) return false;
    for (const Quarrel& quarrel : realm.abroad.quarrels) {
        if (!quarrel.war || !sitting.dice.chance(0.5)) continue;
        const AtHand ready = at_hand(sitting);
        const double odds = odds_in(sitting, quarrel);
        const bool has_goal =
            std::ranges::count(quarrel.sides.goals, camp_in(quarrel, realm), &WarGoal::camp) > 0;
        if (odds >= 0.3 && relieve(sitting, ready, odds)) return true;
        if (odds >= (has_goal ? 0.5 : 1) && carry_war(sitting, quarrel, ready, odds)) return true;
    }
    if (is_at_war(realm) || !realm.navy.hunts_rebels) return false;
    return std::ranges::any_of(realm.provinces, [&](const Province& province) {
        if (province.report.held_by == no_token || province.port == realm.capital ||
            !sitting.dice.chance(0.2 * realm.ruler.firmness))
            return false;
        const AtHand ready = at_hand(sitting);
        return ready.companies >= greater(1, province.report.invaders) &&
               dispatch(sitting, Task::land, province.port, 0, ready.companies, 1);
    });
}

bool build_navy(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const Rules& rules = sitting.rules;
    double spare = spare_supply(sitting).value;
    for (const Province& province : realm.provinces) spare -= province.report.has_keel ? 1 : 0;
    for (const Province& yard : realm.provinces) {
        if (yard.report.levels[Work::dockyard] == 0 || !has_answered(sitting, yard)) continue;
        const HullClass hull = hull_wanted(sitting, yard);
        if (spare >= rules.hulls[hull].supply && can_afford(sitting, warship_price(rules, hull)) &&
            sitting.order(BuildShip{realm.id, yard.port, hull},
                          on_the_estimates(sitting, Reason::build_ship, yard.port, spare_supply(sitting)),
                          name_of(hull)))
            return true;
    }
    const Province& capital = *find_province(realm, realm.capital);
    const bool cramped = spare < 1 || capital.report.levels[Work::dockyard] == 0;
    return cramped && sitting.now - capital.commanded > answer_time && sitting.dice.chance(0.2) &&
           can_afford(sitting, capital.report.costs[Work::dockyard]) &&
           sitting.order(
               BuildWork{realm.id, realm.capital, Work::dockyard},
               on_the_estimates(sitting, Reason::build_dockyard, realm.capital, spare_supply(sitting)));
}

// A few at a time, since those on their way to the capital are in no return.
bool raise_army(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (companies_of(realm) + 1 > companies_wanted(sitting) ||
        !sitting.dice.chance(is_at_war(realm) ? 0.6 : 0.25))
        return false;
    const Province& province =
        sitting.dice.chance(0.3) ? *find_province(realm, realm.capital) : sitting.dice.pick(realm.provinces);
    const CompanyKind* kind = favourite(sitting, sitting.rules.companies, [&](const CompanyKind& each) {
        return holds({sitting.papers(), realm}, each.allow)
                   ? sitting.appeal(each.factors) * sitting.dice.share()
                   : 0;
    });
    return kind != nullptr && has_answered(sitting, province) && upkeep(sitting) < 1.3 * allowance(sitting) &&
           sitting.order(RaiseCompany{realm.id, province.port, kind->name},
                         on_the_estimates(sitting, Reason::raise_company, province.port,
                                          {Figure::companies, companies_of(realm)}),
                         kind->name);
}

bool reduce_forces(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (!realm.abroad.quarrels.empty() || !sitting.dice.chance(0.25)) return false;
    const bool dear = upkeep(sitting) > 1.5 * allowance(sitting);
    const bool too_many_ships = spare_supply(sitting).value < -1 ||
                                (dear && navy_upkeep(sitting.rules, realm) > army_pay(sitting.rules, realm));
    const Unit unit = too_many_ships ? Unit::ship : Unit::company;
    return (too_many_ships || dear || companies_of(realm) > companies_wanted(sitting) + 2) &&
           sitting.order(
               Disband{realm.id, realm.capital, unit},
               on_the_estimates(sitting, Reason::reduce_forces, realm.capital, spare_supply(sitting)),
               name_of(unit));
}

bool recruit_leader(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    if (realm.navy.leadership < 1 || !realm.navy.expeditions.empty()) return false;
    const bool admiral = realm.navy.admirals.empty() && !realm.navy.ships.empty();
    const bool has_general =
        std::ranges::any_of(sitting.papers().port(realm.capital).companies,
                            [](const Company& company) { return company.general.has_value(); });
    return (admiral || !has_general) &&
           sitting.order(RecruitLeader{realm.id, admiral},
                         {Reason::recruit_leader, {{{Figure::points, realm.navy.leadership}}}},
                         admiral ? "admiral" : "general");
}

bool colonise(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    const auto send = [&](Task task, PortId isle) {
        return sitting.order(SendSquadron{realm.id, task, isle},
                             {Reason::colonise,
                              {{{Figure::points, free_colonial_points(sitting.papers(), realm)},
                                {Figure::treasury, realm.gold}}},
                              isle},
                             name_of(task));
    };
    if (is_at_war(realm) || realm.navy.ships.empty()) return false;
    bool racing = false;
    for (const Prospectus& isle : realm.abroad.isles) {
        if (isle.closed) continue;
        racing = true;
        const bool ripe = isle.won || (isle.level > 0 &&
                                       sitting.now - isle.staked >= days(sitting.rules.colonies.claim_days));
        if ((ripe || isle.rival || isle.level == 0) && sitting.dice.chance(0.3) &&
            send(ripe ? Task::proclaim : Task::settle, isle.port))
            return true;
    }
    if (racing) return false;
    const double ambition = sitting.rules.colonies.ambition;
    const double caution = sitting.dice.share();
    const PortId isle =
        caution < ambition * ruin_appeal ? isle_to_settle(sitting, caution < ambition) : PortId{};
    return isle && send(Task::settle, isle);
}

bool raise_colony(Sitting& sitting) {
    const Realm& realm = sitting.realm;
    return std::ranges::any_of(realm.provinces, [&](const Province& province) {
        return province.report.tenure != Tenure::state && sitting.is_current(province) &&
               sitting.dice.chance(0.01) &&
               sitting.order(RaiseColony{realm.id, province.port},
                             {Reason::raise_colony,
                              {{{Figure::points, free_colonial_points(sitting.papers(), realm)},
                                sitting.age_of(province)}},
                              province.port});
    });
}

}  // namespace spindrift::sim
