// The one language of the rules file: conditions, weights and outcomes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/state/classes.hpp"
#include "sim/state/modifier.hpp"

namespace spindrift::sim {

// What a condition may ask. Yes-or-no measures read 1 or 0. A calling or a stratum is yes or no for a class,
// and a share of the people for a port or a realm.
// clang-format off
SPINDRIFT_ENUM(Measure,
    population, crowding, food_days, treasury, prosperity, loyalty, lawlessness, grievance, danger, workshops,
    grows_food, haven, spring, summer, autumn, winter,
    labourers, artisans, mariners, soldiers, clerks, clergy, merchants, gentry, poor, middle, rich,
    literacy, consciousness, militancy, life_needs, everyday_needs, luxury_needs, unemployment,
    foreigners, dissenters, in_realm, capital, claimed, remoteness, blockaded, administration, schools, arms,
    crime, rebel_held, radicalism,
    occupied, colonial, ports, debt, prestige, plurality, campaign, ruler_age, technologies, at_war, mobilised, exhaustion,
    infamy, great_power, opinion, odds, grudges, vassal, liege, same_government, rival_colonist)
// clang-format on

// Only a realm has the measures from this one on.
inline constexpr Measure first_of_realm = Measure::ports;

// These are asked of how a realm stands with another, and are 0 where no other is in hand.
inline constexpr Measure first_of_relation = Measure::opinion;

using Readings = EnumArray<Measure, float>;

SPINDRIFT_ENUM(Scope, port, realm, other)

// Holds if every part that it has holds.
struct Condition {
    std::optional<Measure> measure;  // population, if there is a bound and no measure
    std::optional<double> above;
    std::optional<double> below;
    std::string has;          // the name of something in force
    std::optional<Scope> of;  // whom it is asked of, if not the class, port or realm in hand
    std::vector<Condition> all;
    std::vector<Condition> any;
    std::vector<Condition> negated;  // at most one
};
using Conditions = std::vector<Condition>;

struct Factor {
    Condition when;
    double times = 1;
    SPINDRIFT_FIELDS(when, times)
};
using Factors = std::vector<Factor>;

// Those up to `government` change a realm. The rest change people, and so must reach their port.
SPINDRIFT_ENUM(Change, gold, prestige, research, plurality, modifier, government, militancy, consciousness,
               literacy, grievance, party_loyalty)

struct Outcome {
    Change change{};
    double amount = 0;
    std::string name;
    std::optional<Stratum> stratum;
    SPINDRIFT_FIELDS(change, amount, name, stratum)
};
using Outcomes = std::vector<Outcome>;

struct Option {
    std::string name;
    Outcomes outcomes;
    Factors factors;  // scale its appeal to a council
    SPINDRIFT_FIELDS(name, outcomes, factors)
};

// Something that befalls a port or a realm by chance, and stays for a while as a modifier of the same name.
struct ChanceEvent {
    std::string name;
    Conditions trigger;
    double mean_days = 100;  // between happenings to one of them
    Factors factors;         // multiply the mean time, so 0.5 makes it twice as frequent
    std::vector<Effect> effects;
    double lasts_days = 5;
    double respite_days = 0;   // after it ends, before it can strike there again
    double carried_share = 0;  // of ships that call, those that carry it away
    double passed_share = 0;   // of carriers, those that pass it to their next port
    Outcomes outcomes;
    std::vector<Option> options;  // a realm's, of which one must be chosen before it ends
    SPINDRIFT_FIELDS(name, trigger, mean_days, factors, effects, lasts_days, respite_days, carried_share,
                     passed_share, outcomes, options)
};

// A chance event or a decision that cannot come again yet.
struct Respite {
    std::string name;
    Tick until = 0;
    SPINDRIFT_FIELDS(name, until)
};

}  // namespace spindrift::sim
