// The people of a port, by what they do for a living.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/core/token.hpp"
#include "sim/state/creed.hpp"

namespace spindrift::sim {

SPINDRIFT_ENUM(Calling, labourers, artisans, mariners, soldiers, clerks, clergy, merchants, gentry)
SPINDRIFT_ENUM(Stratum, poor, middle, rich)

constexpr Stratum stratum_of(Calling calling) {
    using enum Stratum;
    return EnumArray<Calling, Stratum>{{poor, middle, poor, poor, middle, middle, rich, rich}}[calling];
}

// Food; ale and clothing; luxuries.
SPINDRIFT_ENUM(Need, life, everyday, luxury)

// Why a class is more militant than its port's other fortunes would make it.
SPINDRIFT_ENUM(Complaint, needs, unemployment, crown_tax, politics, foreign_rule, agitation)
using Complaints = EnumArray<Complaint, double>;

// A list of support may be shorter than the rules' list, or empty.
double share_at(const auto& shares, std::size_t place) {
    return place < shares.size() ? shares[place] : 0;
}

struct SocialClass {
    double share = 0;  // of its port's people; the classes' shares come to 1
    double gold = 0;
    double banked = 0;  // its claim on the port's bank
    double income = 0;  // yesterday's, before tax
    double employed = 1;
    EnumArray<Need, double> met{{1, 0.6, 0.3}};
    double literacy = 0.2;
    double consciousness = 0.2;
    double agitation = 0;           // stirred up or soothed by events, and fading
    double discontent = 0;          // the sum of its complaints
    Token cause = no_token;         // of the movement that it has joined
    Token faction = no_token;       // the kind of rebels that it has joined
    std::vector<float> ideologies;  // its support for each in the rules; empty outside a realm
    std::vector<float> issues;      // likewise for each policy, and then each step of each reform
    SPINDRIFT_FIELDS(share, gold, banked, income, employed, met, literacy, consciousness, agitation,
                     discontent, cause, faction, ideologies, issues)
};

inline EnumArray<Calling, SocialClass> first_classes() {
    constexpr EnumArray<Calling, double> shares{{0.58, 0.17, 0.1, 0.03, 0.025, 0.025, 0.045, 0.025}};
    constexpr EnumArray<Calling, double> literacy{{0.14, 0.22, 0.14, 0.14, 0.5, 0.5, 0.4, 0.35}};
    EnumArray<Calling, SocialClass> classes;
    for (const Calling calling : every<Calling>) {
        classes[calling].share = shares[calling];
        classes[calling].literacy = literacy[calling];
    }
    return classes;
}

// Those in a port who belong to the people of another cluster.
struct Minority {
    std::uint32_t people = 0;
    double share = 0;
    SPINDRIFT_FIELDS(people, share)
};

// What migrants take with them.
struct Upbringing {
    std::uint32_t people = 0;
    double literacy = 0.2;
    Creed creed{};
    SPINDRIFT_FIELDS(people, literacy, creed)
};

struct Bank {
    double coin = 0;
    double lent = 0;           // to the crown, by the last statement to arrive
    double players_claim = 0;  // their deposits, less their loans
    SPINDRIFT_FIELDS(coin, lent, players_claim)

    // What belongs to the townsfolk. Below 0, the bank has failed.
    [[nodiscard]] double savings() const { return coin + lent - players_claim; }
};

struct Folk {
    Complaints complaints;  // a mean over the classes
    double fed = 1;         // the share of its meals that the port has lately had
    EnumArray<Calling, SocialClass> classes = first_classes();
    std::vector<Minority> minorities;  // the rest are of the island's own cluster
    EnumArray<Creed, double> creeds{{1}};
    Bank bank;
    SPINDRIFT_FIELDS(complaints, fed, classes, minorities, creeds, bank)
};

}  // namespace spindrift::sim
