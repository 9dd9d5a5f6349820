#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {

void add_wars(Rules& rules) {
    using namespace shorthand;
    using enum Demand;
    const auto theirs = [](Condition condition) {
        condition.of = Scope::other;
        return condition;
    };
    const Condition free = below(M::liege, 1);
    // clang-format off
    rules.war_goals = {
        {.name = "make_good_a_claim", .demand = port, .cost = 15, .infamy = 1, .prestige = 4, .claimed = true,
         .allow = {free}, .just = {is(M::grudges)}, .factors = {{is(M::grudges), 4}}},
        {.name = "seize_a_port", .demand = port, .cost = 20, .infamy = 6, .prestige = 4, .fabricate_days = 15,
         .allow = {free}, .factors = {{below(M::infamy, 12), 2}}},
        {.name = "conquer_a_cluster", .demand = cluster, .cost = 14, .infamy = 12, .prestige = 10, .fabricate_days = 30,
         .allow = {free, theirs(above(M::ports, 5))}, .factors = {{below(M::odds, 1.8), 0.3}, {above(M::infamy, 8), 0.3}}},
        {.name = "free_a_people", .demand = liberation, .cost = 10, .infamy = 2, .prestige = 12, .fabricate_days = 25,
         .allow = {free, theirs(above(M::ports, 14))}, .factors = {{theirs(above(M::ports, 35)), 3}}},
        {.name = "win_a_colony", .demand = colony, .cost = 12, .infamy = 1, .prestige = 5,
         .allow = {free}, .just = {is(M::rival_colonist)}},
        {.name = "annex_a_realm", .demand = annexation, .cost = 60, .infamy = 14, .prestige = 12, .fabricate_days = 30,
         .allow = {free}, .factors = {{above(M::odds, 2.5), 2}, {above(M::infamy, 8), 0.2}}},
        {.name = "make_a_vassal", .demand = vassalage, .cost = 50, .infamy = 8, .prestige = 12, .fabricate_days = 30,
         .allow = {free, above(M::odds, 2), theirs(below(M::ports, 12)), theirs(below(M::great_power, 1))}},
        {.name = "throw_off_a_liege", .demand = independence, .cost = 20, .prestige = 15, .just = {is(M::liege)}},
        {.name = "widen_a_sphere", .demand = sphere, .cost = 25, .infamy = 2, .prestige = 6, .fabricate_days = 20,
         .allow = {is(M::great_power), theirs(below(M::great_power, 1))}, .factors = {{is(M::ports), 0.6}}},
        {.name = "exact_reparations", .demand = reparations, .cost = 12, .infamy = 2, .prestige = 2, .fabricate_days = 15,
         .allow = {free}, .factors = {{below(M::debt, 1), 0.5}}},
        {.name = "cut_down_a_menace", .demand = disarmament, .cost = 25, .infamy = 3, .prestige = 8, .fabricate_days = 25,
         .allow = {free}, .just = {theirs(above(M::infamy, 15))}, .factors = {{theirs(below(M::infamy, 15)), 0.2}}},
        {.name = "humble_a_rival", .demand = humiliation, .cost = 12, .infamy = 2, .prestige = 10, .fabricate_days = 15,
         .allow = {free}, .factors = {{theirs(below(M::great_power, 1)), 0.3}}},
        {.name = "impose_a_government", .demand = government, .cost = 45, .infamy = 5, .prestige = 10, .fabricate_days = 30,
         .allow = {free, below(M::same_government, 1), lacks("league")}, .factors = {{lacks("commonwealth"), 0.3}}},
        {.name = "restore_the_status_quo", .demand = status_quo, .cost = 5, .prestige = 5, .just = {is(M::at_war)}},
    };
    // The first is also what levies and rebels are.
    rules.companies = {
        {.name = "militia", .attack = 2, .defence = 3, .gold = 40, .factors = {{is(M::ports), 0.2}}},
        {.name = "musketeers", .attack = 4, .defence = 4, .gold = 110, .weapons = 8, .factors = {{is(M::ports), 2}}},
        {.name = "rangers", .attack = 3, .defence = 2, .manoeuvre = 2, .reconnaissance = 1, .gold = 110, .weapons = 6},
        {.name = "field_gunners", .attack = 6, .defence = 2, .support = 1, .gold = 200, .weapons = 16,
         .allow = {has("corned_powder")}},
        {.name = "sappers", .attack = 1, .defence = 3, .support = 0.5, .siege = 2, .gold = 180, .weapons = 4,
         .allow = {has("star_bastions")}},
        {.name = "grenadiers", .attack = 7, .defence = 5, .gold = 240, .weapons = 10,
         .allow = {has("standing_garrisons")}, .factors = {{is(M::ports), 2}}},
    };
    rules.leader_traits = {
        {"dashing", {2, -1, 1, 0}},    {"dogged", {0, 2, -1, 1}},      {"methodical", {1, 1, -1, 0}},
        {"beloved", {0, 1, 0, 2}},     {"a_born_tactician", {2, 1, 0, 0}}, {"a_hard_driver", {1, 0, 2, -1}},
        {"a_martinet", {1, 0, 0, -1}}, {"well_connected", {-1, 0, 0, 0}},  {"hesitant", {-1, 1, -1, 0}},
        {"a_drinker", {0, -1, 0, -1}},
    };
    const std::vector<Circumstance> of_war{
        {"common_defence", Scope::realm, {is(M::ports)}, {}, {{S::dockyard_levels, 1}}},
        {"war_weariness", Scope::realm, {}, M::exhaustion, {{S::militancy, 0.12}, {S::renown, -0.3}}},
        {"ill_repute", Scope::realm, {}, M::infamy, {{S::renown, -0.015}}},
        {"hands_under_arms", Scope::port, {is(M::mobilised)}, {}, {{S::workshop_output, -0.2}, {S::income, -0.08}}},
        {"foreign_garrison", Scope::port, {is(M::occupied)}, {}, {{S::income, -0.2}, {S::militancy, 0.04}}},
        {"colonial_rule", Scope::port, {is(M::colonial)}, {}, {{S::tax_yield, -0.5}, {S::births, 0.2}}},
        {"colonial_discontent", Scope::port, {is(M::colonial), above(M::population, 40)}, {}, {{S::separatism, 2.2}}},
        {"newly_conquered", Scope::port, {}, {}, {{S::separatism, 0.8}, {S::rebel_organisation, 0.5}}},
    };
    // clang-format on
    rules.modifiers.insert(rules.modifiers.end(), of_war.begin(), of_war.end());
}

}  // namespace spindrift::sim
