// The lists of the default rules, and a shorthand for writing them.
#pragma once

#include "sim/state/rules.hpp"

namespace spindrift::sim {

void add_events(Rules& rules);
void add_learning(Rules& rules);
void add_politics(Rules& rules);
void add_statecraft(Rules& rules);
void add_wars(Rules& rules);

namespace shorthand {

using M = Measure;
using S = Stat;

Condition above(Measure measure, double bound);
Condition below(Measure measure, double bound);
Condition is(Measure measure);
Condition has(const char* name);
Condition lacks(const char* name);
Condition either(Conditions any);
Condition in_realm(Condition condition);

Outcome gives(Change change, double amount, std::optional<Stratum> stratum = {});
Outcome lays(const char* modifier, double for_days);

}  // namespace shorthand

}  // namespace spindrift::sim
