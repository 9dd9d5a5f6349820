// What realms are made of, as the rules file lists it. protocol/files/content_type.cpp says what each field
// means.
#pragma once

#include <ranges>

#include "sim/state/quarrel.hpp"
#include "sim/state/script.hpp"

namespace spindrift::sim {

using Effects = std::vector<Effect>;
using Names = std::vector<std::string>;

struct Technology {
    std::string name;
    std::string line;
    double cost = 100;
    double literacy = 0;
    Names needs;
    Effects effects;
    Conditions allow;
    Factors factors;
    SPINDRIFT_FIELDS(name, line, cost, literacy, needs, effects, allow, factors)
};

struct Invention {
    std::string name;
    Names needs;
    double mean_days = 200;
    Effects effects;
    Conditions allow;
    Factors factors;
    SPINDRIFT_FIELDS(name, needs, mean_days, effects, allow, factors)
};

SPINDRIFT_ENUM(ReformKind, political, social, league)

struct Ideology {
    std::string name;
    std::string bloc;
    EnumArray<ReformKind, double> reform;
    EnumArray<ReformKind, double> repeal;
    Factors factors;
    SPINDRIFT_FIELDS(name, bloc, reform, repeal, factors)
};

// A plank of a party's programme, in force while the party rules.
struct Plank {
    std::string name;
    Effects effects;
    Factors factors;
    SPINDRIFT_FIELDS(name, effects, factors)
};

struct PoliticalParty {
    std::string name;
    std::string ideology;
    Names policies;
    std::string government;
    SPINDRIFT_FIELDS(name, ideology, policies, government)
};

SPINDRIFT_ENUM(Counting, by_port, by_seats, by_heads)
SPINDRIFT_ENUM(House, appointed, wealthy, by_cluster, by_voters)

struct Law {
    std::string name;
    Effects effects;
    Conditions allow;
    Factors factors;
    double cost = 0;
    std::string government;
    std::optional<Counting> counting;
    std::optional<House> house;
    SPINDRIFT_FIELDS(name, effects, allow, factors, cost, government, counting, house)
};

struct Reform {
    std::string name;
    ReformKind kind{};
    std::vector<Law> steps;
    SPINDRIFT_FIELDS(name, kind, steps)
};

struct Government {
    std::string name;
    std::string style;
    std::string title;
    bool league = false;
    bool hereditary = false;
    bool appoints = false;
    double term_days = 0;
    Names ideologies;
    Effects effects;
    Factors factors;
    SPINDRIFT_FIELDS(name, style, title, league, hereditary, appoints, term_days, ideologies, effects,
                     factors)
};

struct Focus {
    std::string name;
    Effects effects;
    std::optional<Calling> encourages;
    std::string ideology;
    Conditions allow;
    Factors factors;
    SPINDRIFT_FIELDS(name, effects, encourages, ideology, allow, factors)
};

struct Enterprise {
    std::string name;
    Conditions allow;
    Outcomes outcomes;
    double mean_days = 60;
    double respite_days = 240;
    Factors factors;
    SPINDRIFT_FIELDS(name, allow, outcomes, mean_days, respite_days, factors)
};

struct RebelKind {
    std::string name;
    Conditions allow;
    Factors factors;
    double hold_days = 20;
    std::string government;
    bool founds_realm = false;
    Outcomes outcomes;
    SPINDRIFT_FIELDS(name, allow, factors, hold_days, government, founds_realm, outcomes)
};

struct Crime {
    std::string name;
    Conditions allow;
    Effects effects;
    SPINDRIFT_FIELDS(name, allow, effects)
};

// A modifier that holds while its conditions do, or grows with a measure, or else waits for an outcome to lay
// it.
struct Circumstance {
    std::string name;
    Scope of{};
    Conditions when;
    std::optional<Measure> scale;
    Effects effects;
    SPINDRIFT_FIELDS(name, of, when, scale, effects)
};

struct WarAim {
    std::string name;
    Demand demand{};
    double cost = 20;
    double infamy = 0;
    double prestige = 0;
    double fabricate_days = 0;
    bool claimed = false;
    Conditions allow;
    Conditions just;
    Factors factors;
    SPINDRIFT_FIELDS(name, demand, cost, infamy, prestige, fabricate_days, claimed, allow, just, factors)
};

struct CompanyKind {
    std::string name;
    double attack = 0;
    double defence = 0;
    double support = 0;
    double manoeuvre = 0;
    double reconnaissance = 0;
    double siege = 0;
    double gold = 0;
    double weapons = 0;
    Conditions allow;
    Factors factors;
    SPINDRIFT_FIELDS(name, attack, defence, support, manoeuvre, reconnaissance, siege, gold, weapons, allow,
                     factors)
};

struct LeaderTrait {
    std::string name;
    Talents talents;
    SPINDRIFT_FIELDS(name, talents)
};

// The entry of a list with that name, or null.
template <std::ranges::range List>
auto find_named(const List& list, Token name) -> decltype(&*list.begin()) {
    for (const auto& entry : list) {
        if (token_of(entry.name) == name) return &entry;
    }
    return nullptr;
}

auto find_named(const std::ranges::range auto& list, std::string_view name) {
    return find_named(list, token_of(name));
}

}  // namespace spindrift::sim
