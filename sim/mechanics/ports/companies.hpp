// Companies are raised from a port's people, and go back to some port's people or die.
#pragma once

#include <functional>
#include "sim/state/world.hpp"

namespace spindrift::sim {

// The first in the rules, if they have lost its own.
const CompanyKind& kind_of(const Rules& rules, const Company& company);

// Rebels, and those of a realm that the port takes for an enemy.
bool is_invader(const Port& port, const Company& company);

inline bool is_loyal(const Port& port, const Company& company) {
    return company.realm && company.realm == port.fealty.realm;
}

// Whether enemies or rebels are in possession.
inline bool is_overrun(const Port& port) {
    return port.fealty.occupier || port.fealty.is_held();
}

// In companies at full strength.
template <class Counts>
double companies_at(const Rules& rules, const Port& port, Counts counts) {
    double men = 0;
    for (const Company& company : port.companies) men += counts(company) ? company.men : 0;
    return men / rules.armies.company_men;
}

double invaders_at(const Rules& rules, const Port& port);

// As many of so many men as the port can spare, in companies like `pattern`. Returns how many it found.
double call_up(const World& world, Port& port, const Company& pattern, double men);

// Those that `suits` go back to the port's people. A general passes to another company of the same realm.
void disband(World& world, Port& port, const std::function<bool(const Company&)>& suits);

// Returns how many died.
double kill(World& world, Company& company, double men);

// The port takes that realm for an enemy from now, whatever its orders say.
void note_assault(const World& world, Port& port, RealmId realm);

// Call once its statutes or its assaults have changed.
void review_foes(Port& port);

}  // namespace spindrift::sim
