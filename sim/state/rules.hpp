#pragma once

#include <vector>

#include "sim/state/content.hpp"
#include "sim/state/goods.hpp"
#include "sim/state/modifier.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/weather.hpp"
#include "sim/state/works.hpp"

namespace spindrift::sim {

// The balance of a world. Each rule is declared once, in rules/*.def, which a reader includes through
// rules/all.def after defining:
//
//   RULE_GROUP(Type, name, meaning) ... END_GROUP(name)
//   RULE_TABLE(Type, name, Key, meaning) ... END_TABLE(Type, name, Key)   a row for each value of an enum
//   RULE(name, value, low, high, unit, meaning)                           a double in a group
//   COUNT(name, value, low, high, unit, meaning)                          a whole number in a group
//   SWITCH(name, value, meaning)                                          true or false, in a group
//   COLUMN(name, low, high, unit, meaning, values...)                     a double in a table, by row
struct Rules {
#include "sim/state/rules/members.inc"

    std::vector<ChanceEvent> chance_events;
    std::vector<ChanceEvent> realm_events;
    std::vector<Technology> technologies;
    std::vector<Invention> inventions;
    std::vector<Ideology> ideologies;
    std::vector<Plank> policies;
    std::vector<PoliticalParty> parties;
    std::vector<Reform> reforms;
    std::vector<Government> governments;
    std::vector<Focus> focuses;
    std::vector<Enterprise> decisions;
    std::vector<RebelKind> rebels;
    std::vector<Crime> crimes;
    std::vector<Circumstance> modifiers;
    std::vector<WarAim> war_goals;
    std::vector<CompanyKind> companies;
    std::vector<LeaderTrait> leader_traits;
};

Rules default_rules();

}  // namespace spindrift::sim
