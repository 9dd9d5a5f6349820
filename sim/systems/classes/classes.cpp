#include "sim/systems/classes/classes.hpp"

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/voters.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim {
namespace {

double reform_hunger(const World& world, const Port& port, const SocialClass& members) {
    double wanted = 0;
    for (std::size_t issue = world.rules.policies.size(); issue < members.issues.size(); ++issue)
        wanted += members.issues[issue];
    return wanted * factor(world, port, Stat::reform_desire);
}

// What is the same for every class of a port that is ruled from elsewhere.
double estrangement(const World& world, const Port& port) {
    const auto& rules = world.rules.classes;
    if (!port.fealty.realm) return 0;
    const double strangeness =
        foreign_share(world, port) + dissenting_share(port) + (has_claim(port, port.fealty.realm) ? 0 : 1);
    return (rules.foreign_militancy * strangeness +
            rules.remote_militancy * greater(0, remoteness(world, port) - 1)) *
           factor(world, port, Stat::separatism);
}

void live_a_day(World& world, Port& port) {
    hold_market_day(world, port);
    carry_on_projects(world, port);
    if (is_month_end(world.now(), port.id.value)) {
        change_lives(world, port);
        change_minds(world, port);
        weigh_ventures(world, port);
    }
    hear_complaints(world, port);
}

}  // namespace

void hear_complaints(const World& world, Port& port) {
    const auto& rules = world.rules.classes;
    const Fealty& fealty = port.fealty;
    const bool ruled = fealty.statutes.issued >= 0 && !fealty.is_held();
    const std::size_t ruling =
        ruled ? ideology_place(world.rules, party_of(world.rules, fealty.statutes).ideology) : 0;
    const double estranged = estrangement(world, port);
    port.folk.complaints = {};
    for (const Calling calling : every<Calling>) {
        SocialClass& members = port.folk.classes[calling];
        members.agitation *= 1 - rules.calming;
        Complaints own;
        own[Complaint::needs] =
            rules.hunger_militancy * (1 - members.met[Need::life]) +
            rules.comfort_militancy * (1 - members.met[Need::everyday] - members.met[Need::luxury]);
        own[Complaint::unemployment] =
            rules.idle_militancy * (1 - members.employed) * (1 - fealty.services[Service::relief]);
        own[Complaint::agitation] = members.agitation + bonus(world, port, Stat::militancy);
        if (ruled) {
            const double supporters = ruling < members.ideologies.size() ? members.ideologies[ruling] : 0;
            own[Complaint::crown_tax] =
                rules.tax_militancy * fealty.statutes.budget.taxes[stratum_of(calling)];
            own[Complaint::politics] =
                rules.reform_militancy * members.consciousness * reform_hunger(world, port, members) -
                rules.party_calm * supporters;
            own[Complaint::foreign_rule] = estranged;
        }
        members.discontent = 0;
        for (const Complaint complaint : every<Complaint>) {
            members.discontent += own[complaint];
            port.folk.complaints[complaint] += members.share * own[complaint];
        }
    }
}

void form_opinions(World& world) {
    for (Port& port : world.state.ports) {
        if (!port.wild && port.folk.classes[Calling::labourers].ideologies.empty()) change_minds(world, port);
    }
}

void tend_classes(World& world) {
    each_port<ticks_per_day>(world, live_a_day);
}

}  // namespace spindrift::sim
