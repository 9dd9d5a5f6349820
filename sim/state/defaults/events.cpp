#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {

void add_events(Rules& rules) {
    using namespace shorthand;
    using enum Change;
    const auto dilemma = [&](const char* name, Conditions trigger, double mean_days, Effects effects,
                             std::vector<Option> options) {
        rules.realm_events.push_back({.name = name,
                                      .trigger = std::move(trigger),
                                      .mean_days = mean_days,
                                      .effects = std::move(effects),
                                      .lasts_days = 10,
                                      .respite_days = 120,
                                      .options = std::move(options)});
    };
    const auto courts = [](const char* ideology) { return Outcome{party_loyalty, 0.1, ideology}; };

    // clang-format off
    rules.chance_events = {
        {.name = "blight", .trigger = {is(M::grows_food)}, .mean_days = 200,
         .factors = {{is(M::summer), 0.6}, {is(M::winter), 2}},
         .effects = {{S::food_crops, -0.75}, {S::loyalty_per_day, -0.15}}, .lasts_days = 8, .respite_days = 10},
        {.name = "plague", .trigger = {above(M::population, 40)}, .mean_days = 1500,
         .factors = {{above(M::crowding, 0.9), 0.7}, {below(M::food_days, 0.4), 0.3}, {has("lazarettos"), 1.5}},
         .effects = {{S::deaths_per_day, 0.05}, {S::output, -0.3}, {S::loyalty_per_day, -0.35}},
         .lasts_days = 9, .respite_days = 60, .carried_share = 0.4, .passed_share = 0.025},
        {.name = "silting", .trigger = {above(M::population, 80), below(M::capital, 1)}, .mean_days = 5000,
         .effects = {{S::income, -0.6}}, .lasts_days = 600, .respite_days = 600},
    };

    dilemma("clipped_coinage", {}, 900, {{S::tax_yield, -0.2}}, {
        {"strike_new_coin", {gives(gold, -60), gives(prestige, 3)}, {{above(M::treasury, 1500), 2}}},
        {"let_the_light_coin_pass", {lays("bad_money", 60)}}});
    dilemma("seditious_pamphlet", {above(M::literacy, 0.3)}, 600, {{S::consciousness, 0.1}}, {
        {"burn_the_pamphlets", {gives(militancy, 0.05, Stratum::middle), gives(consciousness, -0.03)}, {{has("licensed_press"), 2}}},
        {"answer_in_print", {gives(plurality, 0.03), gives(consciousness, 0.05)}}});
    dilemma("wandering_astronomer", {lacks("league")}, 1000, {}, {
        {"pension_the_astronomer", {gives(gold, -40), gives(research, 120)}, {{above(M::treasury, 1000), 3}}},
        {"send_the_astronomer_on", {}}});
    dilemma("dockside_strike", {above(M::militancy, 0.4), above(M::consciousness, 0.2)}, 400, {{S::income, -0.05}}, {
        {"pay_the_dockers_more", {gives(gold, -40), gives(militancy, -0.05, Stratum::poor)}, {{has("poor_rates"), 2}}},
        {"send_in_the_marines", {gives(militancy, 0.08, Stratum::poor), gives(militancy, -0.05, Stratum::rich)}}});
    dilemma("quarrel_of_the_pulpits", {}, 1200, {}, {
        {"impose_one_prayer_book", {lays("conformity", 120), gives(militancy, 0.04)}},
        {"let_each_parish_choose", {gives(plurality, 0.04), gives(prestige, -3)}}});
    dilemma("court_scandal", {above(M::ruler_age, 30)}, 900, {{S::militancy, 0.02}}, {
        {"silence_the_witnesses", {gives(gold, -80)}},
        {"brazen_it_out", {gives(prestige, -10), gives(militancy, 0.03)}, {{below(M::treasury, 500), 3}}}});
    dilemma("petition_from_afar", {above(M::remoteness, 0.7)}, 400, {}, {
        {"send_out_assize_judges", {gives(gold, -50), lays("circuit_courts", 120)}},
        {"leave_the_petition_unread", {lays("slighted_provinces", 90)}}});
    dilemma("congress_of_the_isles", {either({above(M::ports, 42), {.all = {above(M::ports, 10), above(M::consciousness, 0.65)}}})}, 800, {}, {
        {"hear_the_delegates", {gives(prestige, -300), lays("time_of_troubles", 60)}},
        {"arrest_the_delegates", {gives(prestige, -200), gives(militancy, 0.05), lays("time_of_troubles", 120)}}});
    rules.realm_events.back().factors = {{above(M::ports, 42), 0.4}, {above(M::ports, 52), 0.4}};
    dilemma("hustings_brawl", {is(M::campaign)}, 40, {}, {
        {"blame_the_agitators", {courts("traditionalist"), gives(militancy, 0.03, Stratum::poor)}},
        {"blame_the_constables", {courts("republican"), gives(consciousness, 0.02)}}});
    dilemma("tariff_debate", {is(M::campaign)}, 40, {}, {
        {"speak_for_the_counting_houses", {courts("mercantile")}},
        {"speak_for_cheap_bread", {courts("leveller")}, {{below(M::everyday_needs, 0.6), 2}}}});
    // clang-format on
}

}  // namespace spindrift::sim
