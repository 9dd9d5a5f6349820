#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {

void add_statecraft(Rules& rules) {
    using namespace shorthand;
    using enum Change;
    // clang-format off
    rules.focuses = {
        {.name = "train_schoolmasters", .encourages = Calling::clergy, .factors = {{below(M::literacy, 0.4), 2}}},
        {.name = "enrol_clerks", .encourages = Calling::clerks, .factors = {{below(M::administration, 0.6), 2}}},
        {.name = "drum_up_recruits", .encourages = Calling::soldiers, .factors = {{above(M::militancy, 0.45), 2}}},
        {.name = "court_the_guilds", .effects = {{S::workshop_output, 0.15}}, .encourages = Calling::artisans},
        {.name = "teach_one_tongue", .effects = {{S::assimilation, 1}}, .factors = {{above(M::foreigners, 0.5), 2}}},
        {.name = "canvass_for_the_old_order", .ideology = "traditionalist", .allow = {lacks("league")},
         .factors = {{has("old_landed_interest"), 1.5}, {lacks("old_landed_interest"), 0}}},
    };

    rules.decisions = {
        {"found_an_academy", {above(M::literacy, 0.3), lacks("league")}, {gives(gold, -120), lays("academy", 240), gives(prestige, 8)}, 120, 400},
        {"build_a_palace", {above(M::ports, 5)}, {gives(gold, -200), gives(prestige, 30), gives(militancy, 0.03, Stratum::poor)}, 200, 600},
        {"take_a_census", {has("parish_registers")}, {gives(gold, -50), lays("fresh_census", 180)}, 100, 300},
        {"proclaim_an_amnesty", {above(M::militancy, 0.45)}, {gives(prestige, -5), gives(militancy, -0.06), gives(grievance, -0.1)}, 40, 240},
        {"sell_offices", {below(M::treasury, 200), is(M::debt)}, {gives(gold, 60), lays("venal_offices", 180)}, 120, 400},
        {"make_a_royal_progress", {above(M::remoteness, 0.6), either({has("absolute_monarchy"), has("chartered_monarchy")})},
         {gives(gold, -80), lays("circuit_courts", 120)}, 120, 300},
        {"grant_a_constitution", {has("naval_protectorate"), above(M::consciousness, 0.3)},
         {{government, 0, "chartered_monarchy"}, gives(militancy, -0.08)}, 400, 240},
    };

    rules.rebels = {
        {"separatists", {either({above(M::foreigners, 0.5), above(M::remoteness, 1)})},
         {{above(M::remoteness, 1), 2}, {below(M::remoteness, 0.6), 0.5}, {below(M::claimed, 1), 1.5}}, 45, "", false},
        {"patriots", {above(M::foreigners, 0.5), above(M::population, 200), above(M::remoteness, 0.8)}, {{is(M::population), 2.5}}, 45, "", true},
        {"followers_of_a_pretender", {has("disputed_succession"), above(M::population, 140)}, {{is(M::population), 4}}, 10, "", true},
        {"barricade_republicans", {above(M::consciousness, 0.2), lacks("league"), lacks("commonwealth")},
         {{is(M::middle), 1.5}}, 8, "free_republic", false, {gives(plurality, 0.1), gives(militancy, -0.1)}},
        {"red_caps", {is(M::poor), lacks("league")}, {{below(M::everyday_needs, 0.5), 1.4}, {above(M::everyday_needs, 0.5), 0.8}},
         8, "commonwealth", false, {gives(militancy, -0.1, Stratum::poor), gives(militancy, 0.2, Stratum::rich), gives(literacy, -0.1, Stratum::middle)}},
        {"mutinous_officers", {lacks("league"), either({has("free_republic"), has("commonwealth"), is(M::soldiers)})},
         {{above(M::lawlessness, 0.25), 1.6}, {below(M::lawlessness, 0.25), 0.7}}, 8, "naval_protectorate", false, {gives(consciousness, -0.1), gives(literacy, -0.06)}},
    };

    rules.crimes = {
        {"smuggling", {}, {{S::tax_yield, -0.2}}},
        {"wrecking", {above(M::lawlessness, 0.1)}, {{S::lawlessness, 0.03}}},
        {"bribed_clerks", {}, {{S::administration, -0.25}}},
        {"dockyard_pilfering", {is(M::workshops)}, {{S::building_cost, 0.15}, {S::workshop_output, -0.1}}},
        {"ballot_stuffing", {lacks("absolute_monarchy"), lacks("league")}, {{S::ruling_party_support, 0.5}}},
        {"secret_societies", {above(M::militancy, 0.4)}, {{S::rebel_organisation, 0.5}}},
    };

    rules.modifiers = {
        {"chartered", Scope::realm, {lacks("league")}, {}, {{S::harbour_levels, 6}, {S::fort_levels, 2}}},
        {"open_debate", Scope::realm, {}, M::plurality, {{S::research, 0.5}}},
        {"national_feeling", Scope::realm, {}, M::consciousness, {{S::separatism, 1.2}}},
        {"ruler_in_dotage", Scope::realm, {above(M::ruler_age, 70)}, {}, {{S::administration, -0.15}}},
        {"overgrown", Scope::realm, {above(M::ports, 56)}, M::ports,
         {{S::administration, -0.003}, {S::separatism, 0.015}, {S::renown, -0.004}, {S::rebel_organisation, 0.01}}},
        {"garrisoned_peace", Scope::port, {is(M::in_realm)}, M::arms, {{S::lawlessness, -0.04}}},
        {"disputed_succession", Scope::realm, {}, {}, {{S::militancy, 0.12}, {S::separatism, 2}, {S::rebel_organisation, 1}, {S::renown, -0.3}}},
        {"time_of_troubles", Scope::realm, {}, {}, {{S::militancy, 0.06}, {S::separatism, 3}, {S::renown, -0.6}}},
        {"bankruptcy", Scope::realm, {}, {}, {{S::administration, -0.2}, {S::renown, -0.2}}},
        {"academy", Scope::realm, {}, {}, {{S::research, 0.25}}},
        {"fresh_census", Scope::realm, {}, {}, {{S::tax_yield, 0.1}}},
        {"venal_offices", Scope::realm, {}, {}, {{S::administration, -0.2}}},
        {"circuit_courts", Scope::realm, {}, {}, {{S::separatism, -0.3}}},
        {"slighted_provinces", Scope::realm, {}, {}, {{S::separatism, 0.5}}},
        {"bad_money", Scope::realm, {}, {}, {{S::tax_yield, -0.1}, {S::interest, 0.3}}},
        {"conformity", Scope::realm, {}, {}, {{S::conversion, 1}, {S::assimilation, 0.3}}},
    };
    // clang-format on
}

}  // namespace spindrift::sim
