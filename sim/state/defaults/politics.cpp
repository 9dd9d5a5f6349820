#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {

namespace {

using namespace shorthand;

void add_parties_and_governments(Rules& rules) {
    // clang-format off
    rules.ideologies = {
        {"traditionalist", "court", {{0.15, 0.2, 0.3}}, {{0.3, 0.3, 0}},
         {{is(M::gentry), 2.5}, {is(M::clergy), 2.5}, {below(M::consciousness, 0.3), 2}, {above(M::militancy, 0.5), 0.5}}},
        {"absolutist", "court", {{0, 0.1, 0.6}}, {{1, 0.6, 0}},
         {{is(M::soldiers), 3}, {is(M::gentry), 2}, {above(M::lawlessness, 0.25), 2}, {above(M::consciousness, 0.5), 0.5},
          {has("commonwealth"), 2}}},
        {"mercantile", "country", {{0.6, 0.1, 1}}, {{0, 0.7, 0}},
         {{is(M::merchants), 5}, {is(M::artisans), 1.5}, {is(M::labourers), 0.4}, {above(M::prosperity, 0.7), 1.3}}},
        {"republican", "country", {{1, 0.5, 0.8}}, {},
         {{is(M::middle), 2}, {is(M::gentry), 0.3}, {above(M::literacy, 0.4), 1.8}, {below(M::consciousness, 0.25), 0.4}}},
        {"leveller", "commons", {{0.9, 1, 0.3}}, {},
         {{is(M::poor), 2}, {is(M::rich), 0.1}, {below(M::everyday_needs, 0.6), 1.5}, {above(M::militancy, 0.5), 2},
          {below(M::consciousness, 0.2), 0.4}}},
    };

    rules.policies = {
        {"open_harbours", {{S::most_tariff, -0.07}, {S::renown, 0.05}}, {{is(M::merchants), 3}, {is(M::mariners), 2}}},
        {"navigation_acts", {{S::most_tariff, 0.05}}, {{is(M::artisans), 2}, {is(M::gentry), 2}}},
        {"private_enterprise", {{S::most_tax, -0.1}, {S::workshop_output, 0.05}}, {{is(M::rich), 3}, {is(M::poor), 0.5}}},
        {"royal_patents", {{S::crown_ventures, 1}}, {{is(M::clerks), 2}, {above(M::unemployment, 0.1), 2}}},
        {"common_stock", {{S::crown_ventures, 1}, {S::private_ventures, -1}, {S::most_tax, 0.1}, {S::wages, 0.1}},
         {{is(M::rich), 0.1}, {below(M::everyday_needs, 0.6), 2}}},
        {"established_church", {{S::conversion, 1}, {S::consciousness, -0.03}}, {{is(M::clergy), 4}, {above(M::literacy, 0.5), 0.5}}},
        {"toleration", {{S::conversion, -0.5}, {S::separatism, -0.2}}, {{above(M::foreigners, 0.5), 2}}},
        {"one_people", {{S::assimilation, 0.5}, {S::separatism, 0.2}, {S::foreign_vote, -0.5}}, {{above(M::foreigners, 0.5), 0.2}}},
    };

    rules.parties = {
        {"old_landed_interest", "traditionalist", {"navigation_acts", "royal_patents", "established_church"}},
        {"crown_party", "absolutist", {"navigation_acts", "royal_patents", "one_people"}, "absolute_monarchy"},
        {"exchange_party", "mercantile", {"open_harbours", "private_enterprise", "toleration"}},
        {"charter_club", "republican", {"open_harbours", "royal_patents", "toleration"}, "free_republic"},
        {"fore_deck_union", "leveller", {"navigation_acts", "common_stock", "toleration"}, "commonwealth"},
    };

    rules.governments = {
        {.name = "league", .style = "League", .title = "Speaker", .league = true,
         .effects = {{S::most_tax, -0.2}, {S::separatism, -0.5}}},
        {.name = "absolute_monarchy", .style = "Crown", .title = "Sovereign", .hereditary = true, .appoints = true,
         .ideologies = {"traditionalist", "absolutist", "mercantile"},
         .effects = {{S::suppression, 0.5}, {S::prestige_per_day, 0.08}, {S::reach, 0.1}},
         .factors = {{below(M::literacy, 0.35), 2}}},
        {.name = "chartered_monarchy", .style = "Electorate", .title = "Elector", .hereditary = true, .appoints = true,
         .term_days = 180, .effects = {{S::credit, 0.3}}},
        {.name = "merchant_oligarchy", .style = "Seigniory", .title = "Doge", .term_days = 240,
         .ideologies = {"traditionalist", "mercantile", "republican"}, .effects = {{S::interest, -0.25}, {S::credit, 0.5}}},
        {.name = "free_republic", .style = "Republic", .title = "President", .term_days = 120,
         .effects = {{S::research, 0.1}, {S::suppression, -0.4}, {S::middle_vote, 0.5}}, .factors = {{below(M::literacy, 0.35), 0.3}}},
        {.name = "commonwealth", .style = "Commonwealth", .title = "Tribune", .term_days = 120,
         .effects = {{S::wages, 0.15}, {S::credit, -0.5}, {S::poor_vote, 0.5}, {S::middle_vote, 0.5}},
         .factors = {{below(M::militancy, 0.5), 0.1}}},
        {.name = "naval_protectorate", .style = "Protectorate", .title = "Protector", .appoints = true,
         .ideologies = {"absolutist", "traditionalist"},
         .effects = {{S::suppression, 1}, {S::lawlessness, -0.03}, {S::education, -0.5}}, .factors = {{below(M::danger, 0.2), 0.2}}},
    };

    // clang-format on
}

}  // namespace

void add_politics(Rules& rules) {
    add_parties_and_governments(rules);
    // clang-format off
    const Condition votes = {.negated = {either({has("absolute_monarchy"), has("naval_protectorate")})}};
    const Factors poor_want = {{is(M::poor), 2}, {is(M::rich), 0.1}};
    const Factors middle_want = {{is(M::middle), 2.5}, {is(M::gentry), 0.2}};
    const auto bought = [](const char* name, double cost, Effect effect) {
        return Law{.name = name, .effects = {{S::charter, 0.25}, effect}, .cost = cost};
    };
    rules.reforms = {
        {"franchise", ReformKind::political, {
            {"votes_for_the_rich"},
            {.name = "votes_for_householders", .effects = {{S::middle_vote, 1}}, .factors = middle_want, .government = "chartered_monarchy"},
            {"weighted_votes_for_all", {{S::middle_vote, 1}, {S::poor_vote, 0.3}}, {votes}, poor_want},
            {"equal_votes", {{S::middle_vote, 1}, {S::poor_vote, 1}}, {votes}, poor_want}}},
        {"counting", ReformKind::political, {
            {.name = "one_voice_a_port", .counting = Counting::by_port},
            {.name = "seats_by_share", .allow = {votes}, .factors = {{is(M::rich), 0.5}, {is(M::poor), 0.5}}, .counting = Counting::by_seats},
            {.name = "one_count_for_all", .allow = {votes}, .factors = {{is(M::poor), 0.5}}, .counting = Counting::by_heads}}},
        {"upper_house", ReformKind::political, {
            {.name = "house_of_notables", .house = House::wealthy},
            {.name = "house_of_the_isles", .effects = {{S::separatism, -0.15}}, .factors = {{above(M::foreigners, 0.5), 2}, {is(M::poor), 0.5}},
             .house = House::by_cluster},
            {.name = "house_of_commons", .allow = {votes}, .factors = poor_want, .house = House::by_voters}}},
        {"press", ReformKind::political, {
            {"licensed_press", {{S::consciousness, -0.03}, {S::ruling_party_support, 0.2}}},
            {"free_press", {{S::consciousness, 0.04}, {S::research, 0.1}, {S::suppression, -0.25}}, {}, {{above(M::literacy, 0.5), 2}, {below(M::literacy, 0.3), 0.3}}}}},
        {"wages", ReformKind::social, {
            {"market_wages"},
            {"assize_of_wages", {{S::wages, 0.1}, {S::administration, -0.05}}, {}, poor_want},
            {"living_wage", {{S::wages, 0.25}, {S::administration, -0.1}}, {}, poor_want}}},
        {"relief", ReformKind::social, {
            {"private_alms"},
            {"poor_rates", {{S::relief, 0.4}, {S::militancy, -0.01}}, {}, {{above(M::unemployment, 0.08), 3}, {is(M::rich), 0.2}}},
            {"pensions_for_seamen", {{S::relief, 0.8}, {S::militancy, -0.02}}, {}, {{is(M::mariners), 4}, {is(M::rich), 0.2}}}}},
        {"schooling", ReformKind::social, {
            {"dame_schools"},
            {"parish_schools", {{S::education, 0.25}, {S::administration, -0.05}}, {}, {{is(M::clergy), 3}, {is(M::poor), 0.7}}}}},
        {"quarantine", ReformKind::social, {
            {"open_quays"},
            {"lazarettos", {{S::administration, -0.05}}, {}, {{above(M::crowding, 0.9), 1.5}, {is(M::mariners), 0.3}, {is(M::poor), 0.5}}}}},
        {"league_purse", ReformKind::league, {{"gifts_of_the_ports"}, bought("common_chest", 80, {S::tax_yield, 0.05})}},
        {"league_law", ReformKind::league, {{"local_custom"}, bought("common_sea_law", 120, {S::crime_fighting, 0.1})}},
        {"league_seal", ReformKind::league, {{"yearly_moot"}, bought("standing_council", 160, {S::administration, 0.05})}},
        {"league_flag", ReformKind::league, {{"separate_colours"}, bought("common_flag", 200, {S::renown, 0.03})}},
    };
    // clang-format on
}

}  // namespace spindrift::sim
