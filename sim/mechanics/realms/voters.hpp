// What a port's people want, and how they vote for it.
#pragma once

#include "sim/mechanics/realms/script.hpp"

namespace spindrift::sim {

// A class's `issues` are the rules' policies, and then each step of each reform.
std::size_t issue_count(const Rules& rules);

// Visits each step that lies just beyond the law in force, with its place among the issues.
template <class Visit>
void each_next_law(const Rules& rules, const Statutes& statutes, Visit visit) {
    std::size_t place = rules.policies.size();
    for (const Reform& reform : rules.reforms) {
        for (std::size_t step = 1; step < reform.steps.size() && reform.kind != ReformKind::league; ++step) {
            if (in_force(statutes, token_of(reform.steps[step - 1].name)))
                visit(reform.steps[step], place + step);
        }
        place += reform.steps.size();
    }
}

// Support for each ideology: of those with a vote, or else of the rich.
std::vector<double> tally_ideologies(const World& world, const Port& port, bool rich_only);
// The votes for each party in the rules.
std::vector<double> cast_votes(const World& world, const Port& port);

}  // namespace spindrift::sim
