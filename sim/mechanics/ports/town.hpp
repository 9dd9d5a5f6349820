// Readings of one port. Systems act on these, and the viewer's "why" shows the same figures.
#pragma once

#include <vector>

#include "sim/state/world.hpp"

namespace spindrift::sim {

inline double food_per_day(const Rules& rules, const Port& port) {
    return greater(port.population * rules.goods[Good::food].use_per_head, 1e-6);
}

inline double food_days(const Rules& rules, const Port& port) {
    return port.stock[Good::food] / food_per_day(rules, port);
}

inline bool grows(const Port& port, Good good) {
    return port.primary == good || port.secondary == good;
}

inline bool grows_food(const Port& port) {
    return is_crop(port.primary) || is_crop(port.secondary);
}

bool has_workshop(const Port& port, Good good);
std::uint32_t workshop_sites(const Rules& rules, const Port& port);
// The share of a full staff that each of `workshops` would have.
double staffing(const Rules& rules, const Port& port, std::size_t workshops);
// The fleet that its trade calls for, before any decree.
std::uint32_t hulls_wanted(const Rules& rules, const Port& port);
double treasury_limit(const Rules& rules, const Port& port);
// What the town earns in a day.
double daily_income(const World& world, const Port& port);
// From -1, failing, to 1, fulfilled.
double agenda_progress(const Rules& rules, const Port& port, Agenda agenda);

SPINDRIFT_ENUM(Influence, base, prosperity, skill, generosity, firmness, integrity, lawlessness, approval,
               agenda, famine, crowding, graft, circuses, poverty, danger, tax, grievance, modifiers, needs,
               unemployment, crown_tax, politics, foreign_rule, agitation)

// Terms that add up to the level at which something will settle. `integrity` and `graft` are secrets until
// the magistrate is exposed.
using Influences = EnumArray<Influence, double>;

constexpr Influence influence_of(Complaint complaint) {
    return static_cast<Influence>(static_cast<int>(Influence::needs) + static_cast<int>(complaint));
}
static_assert(name_of(influence_of(Complaint::agitation)) == name_of(Complaint::agitation));

double total(const Influences& influences);
Influences loyalty_influences(const World& world, const Port& port, const Magistrate& magistrate);
Influences lawlessness_influences(const World& world, const Port& port, const Magistrate& magistrate);
// Scales the cost of whatever she has built; the difference goes to her hoard.
inline double graft_padding(const Rules& rules, const Magistrate& magistrate) {
    return 1 + greater(0, 0.5 - magistrate.integrity) * rules.policy.graft_rate;
}
// How badly the port is ruled, from 0 to 1. It breeds grievance.
double misrule(const Port& port, const Magistrate& magistrate);
// The loyalty below which unrest builds. Organised rebels raise it.
double line_of_discontent(const Rules& rules, const Port& port);

// The days of unrest after which the people rise.
double grace_days(const Rules& rules, const Port& port, const Magistrate& magistrate);

}  // namespace spindrift::sim
