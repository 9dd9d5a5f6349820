#include "sim/mechanics/ports/town.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/modifiers.hpp"

namespace spindrift::sim {

bool has_workshop(const Port& port, Good good) {
    return std::ranges::find(port.workshops, good, &Workshop::good) != port.workshops.end();
}

std::uint32_t workshop_sites(const Rules& rules, const Port& port) {
    std::uint32_t sites = rules.production.base_sites + port.development;
    for (const double people : {150, 400, 900, 1800}) sites += port.population >= people ? 1 : 0;
    return std::max(std::min(sites, rules.production.most_sites),
                    static_cast<std::uint32_t>(port.workshops.size()));
}

double staffing(const Rules& rules, const Port& port, std::size_t workshops) {
    const double needed = rules.production.workers_per_workshop * greater(static_cast<double>(workshops), 1);
    return lesser(1, port.population * rules.production.workers_share / needed);
}

std::uint32_t hulls_wanted(const Rules& rules, const Port& port) {
    const auto& fleets = rules.fleets;
    const double wanted = fleets.least_hulls + port.population / fleets.people_per_hull;
    return static_cast<std::uint32_t>(lesser(wanted, fleets.most_hulls));
}

double treasury_limit(const Rules& rules, const Port& port) {
    return greater(greater(rules.treasury.least_limit, 1), rules.treasury.most_per_head * port.population);
}

double daily_income(const World& world, const Port& port) {
    const auto& rules = world.rules.treasury;
    const double per_head = rules.income_per_head * lerp(rules.income_floor, 1, port.prosperity) *
                            (1 + port.policy.tax) *
                            (1 + world.rules.building.harbour_dues * port.works[Work::harbour].level);
    return per_head * port.population * factor(world, port, Stat::income);
}

double agenda_progress(const Rules& rules, const Port& port, Agenda agenda) {
    const auto stocked = [&](Good good) { return port.stock[good] / greater(port.target[good], 1); };
    const auto achieved = [&]() -> double {
        switch (agenda) {
            case Agenda::grow:
                return (port.population / port.capacity - 0.5) / 0.45;
            case Agenda::wealth:
                return port.gold / treasury_limit(rules, port) / 0.8;
            case Agenda::fortify:
                return stocked(Good::weapons);
            case Agenda::splendor:
                return stocked(Good::luxuries);
            case Agenda::order:
                return 1 - port.lawlessness / 0.6;
            case Agenda::industry:
                break;
        }
        double works = 0;
        for (const Workshop& workshop : port.workshops) works += workshop.condition;
        return works / greater(workshop_sites(rules, port), 1);
    };
    return 2 * clamp01(achieved()) - 1;
}

double total(const Influences& influences) {
    double sum = 0;
    for (const double term : influences) sum += term;
    return sum;
}

Influences loyalty_influences(const World& world, const Port& port, const Magistrate& magistrate) {
    const auto& rules = world.rules.society;
    Influences terms;
    terms[Influence::base] = rules.base_loyalty;
    terms[Influence::prosperity] = rules.loyalty_prosperity * port.prosperity;
    terms[Influence::skill] = rules.loyalty_skill * magistrate.skill;
    terms[Influence::generosity] = rules.loyalty_generosity * magistrate.generosity;
    terms[Influence::firmness] = rules.loyalty_firmness * magistrate.firmness;
    terms[Influence::lawlessness] = rules.loyalty_lawlessness * port.lawlessness;
    terms[Influence::grievance] = rules.loyalty_grievance * port.grievance;
    terms[Influence::approval] = rules.loyalty_approval * port.approval;
    for (const Complaint complaint : every<Complaint>)
        terms[influence_of(complaint)] = -port.folk.complaints[complaint];
    terms[Influence::agenda] = rules.loyalty_agenda * agenda_progress(world.rules, port, magistrate.agenda);

    // A steady push of so much a day moves the resting level by that over the rate of settling.
    const double per_push = 1 / rules.loyalty_per_day;
    const double crowded = clamp01((port.population / port.capacity - 0.9) * 10);
    const double plenty = lesser(port.stock[Good::ale] / rules.ale_per_head,
                                 port.stock[Good::luxuries] / rules.luxuries_per_head) /
                          greater(port.population, 1);
    terms[Influence::famine] = port.famine ? rules.famine_per_day * per_push : 0;
    terms[Influence::crowding] = rules.crowding_per_day * crowded * per_push;
    terms[Influence::graft] = rules.graft_per_day * greater(0, 0.5 - magistrate.integrity) * per_push;
    terms[Influence::circuses] = rules.circuses_per_day * clamp01(2 * plenty - 1) * per_push;
    terms[Influence::modifiers] = bonus(world, port, Stat::loyalty_per_day) * per_push;
    return terms;
}

Influences lawlessness_influences(const World& world, const Port& port, const Magistrate& magistrate) {
    const auto& rules = world.rules.society;
    Influences terms;
    terms[Influence::base] = rules.base_lawlessness;
    terms[Influence::poverty] = rules.lawless_poverty * clamp01(1 - 2 * port.prosperity);
    terms[Influence::danger] = rules.lawless_danger * port.danger;
    terms[Influence::famine] = port.famine ? rules.lawless_famine : 0;
    terms[Influence::tax] = rules.lawless_tax * port.policy.tax;
    terms[Influence::grievance] = rules.lawless_grievance * port.grievance;
    terms[Influence::skill] = rules.order_skill * (0.5 - magistrate.skill);
    terms[Influence::integrity] = rules.order_integrity * (0.5 - magistrate.integrity);
    terms[Influence::firmness] = rules.order_firmness * (0.5 - magistrate.firmness);
    terms[Influence::modifiers] = bonus(world, port, Stat::lawlessness);
    return terms;
}

double misrule(const Port& port, const Magistrate& magistrate) {
    constexpr double customary_tax = 0.15;
    const double harshness = magistrate.firmness - magistrate.generosity;
    return clamp01(0.5 - magistrate.integrity + 0.6 * harshness + port.policy.tax - customary_tax);
}

double line_of_discontent(const Rules& rules, const Port& port) {
    return rules.society.rebel_below + rules.politics.organised_rising * port.fealty.faction.organisation;
}

double grace_days(const Rules& rules, const Port& port, const Magistrate& magistrate) {
    const auto& society = rules.society;
    return greater(0, society.grace_days + society.grace_skill * magistrate.skill +
                          society.grace_firmness * magistrate.firmness -
                          society.grace_grievance * port.grievance);
}

}  // namespace spindrift::sim
