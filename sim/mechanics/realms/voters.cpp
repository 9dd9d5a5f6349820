#include "sim/mechanics/realms/voters.hpp"

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/people.hpp"
#include "sim/mechanics/realms/constitution.hpp"

namespace spindrift::sim {
namespace {

// The rich always have a vote, and the rest as much of one as the law gives them.
double votes_of(const World& world, const Port& port, Calling calling) {
    const EnumArray<Stratum, double> franchise{
        {clamp01(bonus(world, port, Stat::poor_vote)), clamp01(bonus(world, port, Stat::middle_vote)), 1}};
    const double enrolled =
        1 - foreign_share(world, port) * (1 - clamp01(factor(world, port, Stat::foreign_vote)));
    return size_of(port, calling) * franchise[stratum_of(calling)] * enrolled;
}

// The more conscious a class, the more it votes by ideology rather than by policy.
double liking_for(const Rules& rules, const SocialClass& members, const PoliticalParty& party) {
    double by_policy = 0;
    for (const std::string& name : party.policies) {
        if (const Plank* plank = find_named(rules.policies, name))
            by_policy += share_at(members.issues, static_cast<std::size_t>(plank - rules.policies.data()));
    }
    return lerp(by_policy, share_at(members.ideologies, ideology_place(rules, party.ideology)),
                (1 + members.consciousness) / 2);
}

}  // namespace

std::size_t issue_count(const Rules& rules) {
    std::size_t count = rules.policies.size();
    for (const Reform& reform : rules.reforms) count += reform.steps.size();
    return count;
}

std::vector<double> tally_ideologies(const World& world, const Port& port, bool rich_only) {
    std::vector<double> tally(world.rules.ideologies.size());
    for (const Calling calling : every<Calling>) {
        if (rich_only && stratum_of(calling) != Stratum::rich) continue;
        const double votes = votes_of(world, port, calling);
        for (std::size_t place = 0; place < tally.size(); ++place)
            tally[place] += votes * share_at(port.folk.classes[calling].ideologies, place);
    }
    return tally;
}

std::vector<double> cast_votes(const World& world, const Port& port) {
    const Rules& rules = world.rules;
    const Statutes& statutes = port.fealty.statutes;
    const Government& government = government_of(rules, statutes);
    std::vector<double> votes(rules.parties.size());
    for (const Calling calling : every<Calling>) {
        std::vector<double> likings;
        double sum = 1e-12;
        for (const PoliticalParty& party : rules.parties) {
            double liking =
                permits(government, party) ? liking_for(rules, port.folk.classes[calling], party) : 0;
            liking *= 1 + share_at(port.fealty.party_loyalty, ideology_place(rules, party.ideology));
            if (in_force(statutes, token_of(party.name)))
                liking *= factor(world, port, Stat::ruling_party_support);
            sum += likings.emplace_back(liking);
        }
        for (std::size_t party = 0; party < votes.size(); ++party)
            votes[party] += votes_of(world, port, calling) * likings[party] / sum;
    }
    return votes;
}

}  // namespace spindrift::sim
