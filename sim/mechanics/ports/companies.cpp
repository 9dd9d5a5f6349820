#include "sim/mechanics/ports/companies.hpp"

#include <algorithm>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/accounts/ledger.hpp"

namespace spindrift::sim {

const CompanyKind& kind_of(const Rules& rules, const Company& company) {
    const CompanyKind* kind = find_named(rules.companies, company.kind);
    return kind != nullptr ? *kind : rules.companies.front();
}

bool is_invader(const Port& port, const Company& company) {
    return !company.realm || std::ranges::count(port.fealty.foes, company.realm) > 0;
}

double invaders_at(const Rules& rules, const Port& port) {
    return companies_at(rules, port, [&](const Company& company) { return is_invader(port, company); });
}

double call_up(const World& world, Port& port, const Company& pattern, double men) {
    const double found = lesser(men, (port.population - world.rules.population.least_people) / 2);
    double mustered = 0;
    while (found - mustered >= 1) {
        Company& company = port.companies.emplace_back(pattern);
        mustered +=
            transfer(port.population, company.men, lesser(found - mustered, world.rules.armies.company_men));
    }
    return mustered;
}

void disband(World& world, Port& port, const std::function<bool(const Company&)>& suits) {
    std::vector<Company> kept;
    std::vector<Company> gone;
    for (Company& company : port.companies) (suits(company) ? gone : kept).push_back(company);
    for (Company& company : gone) {
        transfer(company.men, port.population, company.men);
        if (!company.general) continue;
        const auto heir = std::ranges::find_if(kept, [&](const Company& other) {
            return other.realm == company.realm && !other.general && !other.levy;
        });
        if (heir != kept.end()) {
            heir->general = company.general;
        } else {
            announce(world, EventKind::leader_lost,
                     {.port = &port,
                      .former = keeper_of(*company.general, Office::general),
                      .cause = Cause::repulsed,
                      .realm = world.find(company.realm)});
        }
    }
    port.companies = std::move(kept);
}

double kill(World& world, Company& company, double men) {
    return to_sink(world.state.ledger[Flow::battle].people, company.men, men);
}

void note_assault(const World& world, Port& port, RealmId realm) {
    Fealty& fealty = port.fealty;
    const auto known = std::ranges::find(fealty.assaults, realm, &Assault::realm);
    if (known != fealty.assaults.end()) {
        known->tick = world.now();
        return;
    }
    fealty.assaults.push_back({realm, world.now()});
    fealty.has_news = true;
    review_foes(port);
}

void review_foes(Port& port) {
    Fealty& fealty = port.fealty;
    fealty.foes = fealty.statutes.foes;
    for (const Assault& assault : fealty.assaults) {
        if (std::ranges::count(fealty.foes, assault.realm) == 0) fealty.foes.push_back(assault.realm);
    }
}

}  // namespace spindrift::sim
