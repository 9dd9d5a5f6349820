#include <algorithm>
#include <map>

#include "sim/mechanics/accounts/events.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/systems/realms/commands/commands.hpp"
#include "sim/systems/realms/parts.hpp"

namespace spindrift::sim {
namespace {

constexpr double house_turnover = 0.1;  // a month
constexpr double people_a_seat = 25;
constexpr double angry = 0.5;  // militancy, above which parties no longer govern in blocs

using Count = std::vector<double>;

double sum_of(const Count& tally) {
    double sum = 1e-12;
    for (const double part : tally) sum += part;
    return sum;
}

void add_to(Count& whole, const Count& part, double scale = 1) {
    for (std::size_t place = 0; place < std::min(whole.size(), part.size()); ++place)
        whole[place] += part[place] * scale;
}

std::size_t leader_of(const Count& tally) {
    return static_cast<std::size_t>(std::ranges::max_element(tally) - tally.begin());
}

// What one port adds to each party's count.
Count count_port(const Count& votes, Counting counting, double people) {
    if (counting == Counting::by_heads) return votes;
    Count won(votes.size());
    if (counting == Counting::by_port) {
        won[leader_of(votes)] = sum_of(votes);
        return won;
    }
    // Each seat goes to the party with the most votes for each that it would then hold.
    Count claims = votes;
    for (int seats = 1 + static_cast<int>(lesser(people / people_a_seat, 100)); seats > 0; --seats) {
        const std::size_t party = leader_of(claims);
        claims[party] = votes[party] / (++won[party] + 1);
    }
    return won;
}

std::string_view bloc_of(const Rules& rules, const PoliticalParty& party) {
    const Ideology* ideology = find_named(rules.ideologies, party.ideology);
    return ideology != nullptr && !ideology->bloc.empty() ? ideology->bloc : party.ideology;
}

// In calm times the largest bloc governs, through its largest party.
std::size_t winner_of(const Rules& rules, const Count& count, double militancy) {
    if (militancy >= angry) return leader_of(count);
    const auto standing = [&](std::size_t party) {
        double bloc = 0;
        for (std::size_t other = 0; other < count.size(); ++other)
            bloc += bloc_of(rules, rules.parties[other]) == bloc_of(rules, rules.parties[party])
                        ? count[other]
                        : 0;
        return std::pair(bloc, count[party]);
    };
    return std::ranges::max(std::views::iota(std::size_t{0}, count.size()), {}, standing);
}

void declare(World& world, Realm& realm) {
    const Rules& rules = world.rules;
    const Counting counting = by_law(rules, realm.statutes, &Law::counting);
    realm.counting = false;
    Election election{.counted = world.now()};
    Count count(rules.parties.size());
    for (const Province& province : realm.provinces) {
        const Ballot& ballot = province.report.ballot;
        if (ballot.polled != realm.statutes.polling || ballot.votes.size() != count.size()) continue;
        add_to(count, count_port(ballot.votes, counting, people_in(province)));
        ++election.returns;
    }
    if (election.returns == 0) return;
    const std::size_t first = winner_of(rules, count, realm.statutes.survey[Measure::militancy]);
    const PoliticalParty& winner = rules.parties[first];
    election.winner = winner.name;
    for (std::size_t party = 0; party < count.size(); ++party) {
        if (count[party] > 0)
            election.results.push_back({rules.parties[party].name, count[party] / sum_of(count)});
    }
    realm.election = std::move(election);
    const bool turned_out = &winner != &party_of(rules, realm.statutes);
    seat_party(world, realm, winner);
    announce(world, EventKind::election_held,
             {.amount = count[first] / sum_of(count), .subject = winner.name, .realm = &realm});

    const Government& government = government_of(rules, realm.statutes);
    const Government* promised = find_named(rules.governments, winner.government);
    if (promised != nullptr && promised != &government && !government.league) {
        change_government(world, realm, *promised, Cause::vote);
    } else if (turned_out && !government.hereditary) {
        const Keeper former = keeper_of(realm);
        seat_sovereign(world, realm);
        announce(world, EventKind::ruler_raised, {.former = former, .cause = Cause::vote, .realm = &realm});
    }
}

Count house_by_cluster(const World& world, const Realm& realm) {
    const std::size_t ideologies = world.rules.ideologies.size();
    std::map<std::uint32_t, Count> clusters;
    for (const Province& province : realm.provinces)
        add_to(clusters.try_emplace(world.island(province.port).cluster, ideologies).first->second,
               province.report.voters);
    Count house(ideologies);
    for (const auto& [cluster, voters] : clusters) add_to(house, voters, 1 / sum_of(voters));
    return house;
}

}  // namespace

void hold_elections(World& world, Realm& realm) {
    const Tick polling = realm.statutes.polling;
    if (realm.counting) {
        if (world.now() >= polling + days(world.rules.politics.counting_days)) declare(world, realm);
        return;
    }
    const double term = government_of(world.rules, realm.statutes).term_days;
    if (term > 0 && world.now() >= std::max(polling, realm.founded) + days(term))
        apply_intent(world, CallElection{realm.id});
}

void seat_upper_house(const World& world, Realm& realm) {
    const Rules& rules = world.rules;
    const House rule = by_law(rules, realm.statutes, &Law::house);
    Count house(rules.ideologies.size());
    const std::size_t ruling = ideology_place(rules, party_of(rules, realm.statutes).ideology);
    if (rule == House::appointed && ruling < house.size()) house[ruling] = 1;
    if (rule == House::by_cluster) house = house_by_cluster(world, realm);
    for (const Province& province : realm.provinces) {
        if (rule == House::wealthy) add_to(house, province.report.wealthy);
        if (rule == House::by_voters) add_to(house, province.report.voters);
    }
    const double seats = sum_of(house);
    if (seats < 1e-6) return;
    realm.upper_house.resize(house.size());
    const double turnover = sum_of(realm.upper_house) < 0.99 ? 1 : house_turnover;
    for (std::size_t place = 0; place < house.size(); ++place)
        realm.upper_house[place] = ease(realm.upper_house[place], house[place] / seats, turnover);
}

}  // namespace spindrift::sim
