// What a realm's scholars can do, as its capital reckons it.
#pragma once

#include <algorithm>

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/realms/constitution.hpp"

namespace spindrift::sim {

inline bool has_heard_of(const Realm& realm, std::string_view name) {
    return std::ranges::binary_search(realm.research.heard_of, token_of(name));
}

inline double research_per_day(const World& world, const Realm& realm) {
    const Rules& rules = world.rules;
    const Readings& survey = realm.statutes.survey;
    const double scholars = (clamp01(survey[Measure::clergy] / rules.classes.teachers) +
                             clamp01(survey[Measure::clerks] / rules.crown.clerks)) /
                            2;
    return rules.learning.points_per_day * survey[Measure::literacy] * scholars *
           factor(world, realm, Stat::research);
}

inline double cost_of(const Rules& rules, const Realm& realm, const Technology& technology) {
    return technology.cost * (has_heard_of(realm, technology.name) ? rules.learning.hearsay_cost : 1);
}

// Whether it could begin on it now.
inline bool can_research(const World& world, const Realm& realm, const Technology& technology) {
    return !in_force(realm.statutes, token_of(technology.name)) &&
           knows_all(realm.statutes, technology.needs) &&
           realm.statutes.survey[Measure::literacy] >= technology.literacy &&
           holds({world, realm}, technology.allow);
}

// A new realm's is first seated at the end of its month.
inline bool house_is_seated(const Realm& realm) {
    return std::ranges::any_of(realm.upper_house, [](double share) { return share > 0; });
}

// The share of the upper house that would vote for a step, with the weight of any movement behind it.
double votes_for(const World& world, const Realm& realm, const LawPlace& place);
// In points of research, which only a league's reforms cost. A willing upper house makes it less.
double price_of(const World& world, const Realm& realm, const LawPlace& place);

}  // namespace spindrift::sim
