// The lists of the rules file, and realms in scenarios.
#include <gtest/gtest.h>

#include "protocol/files/origin.hpp"
#include "protocol/records/bad_input.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/script.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::protocol {
namespace {

sim::World sea_with(const std::string& rules, const std::string& scenario = "{}") {
    return build_world({1, 24, Document{"rules.jsonc", rules}, Document{"scenario.jsonc", scenario}});
}

void expect_mistake(const std::string& rules, const std::string& scenario,
                    const std::vector<std::string>& words) {
    std::string message = "accepted";
    try {
        sea_with(rules, scenario);
    } catch (const BadInput& error) {
        message = error.what();
    }
    for (const std::string& word : words) EXPECT_NE(message.find(word), std::string::npos) << message;
}

std::string nested_event(int depth) {
    std::string condition = R"({"has": "league"})";
    for (int level = 1; level < depth; ++level) condition = R"({"not": )" + condition + "}";
    return R"({"realm_events": {"omen": {"trigger": [)" + condition + "]}}}";
}

TEST(Content, AMistakeSaysWhereItIs) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {R"({"technologies": {"steam": {"needs": ["staysail"]}}})",
         {"technologies.\"steam\".needs[0]", "staysails"}},
        {R"({"technologies": {"traverse_boards": {"needs": ["staysails"]}}})", {"a circle", "backstaffs"}},
        {R"({"technologies": {"backstaffs": null}})", {"staysails", "needs[0]"}},
        {R"({"decisions": {"feast": {"allow": [{"any": [{"has": "cake"}]}]}}})",
         {"\"feast\".allow[0].any[0].has", "cake"}},
        {R"({"decisions": {"feast": {"outcomes": [{"change": "modifier", "name": "academy"}]}}})",
         {"outcomes[0].amount"}},
        {R"({"chance_events": {"fair": {"outcomes": [{"change": "prestige", "amount": 1}]}}})",
         {"a port has no prestige"}},
        {R"({"parties": {"greens": {"ideology": "green"}}})", {"parties.\"greens\".ideology"}},
        {R"({"reforms": {"tithes": {"steps": []}}})", {"reforms.\"tithes\".steps"}},
        {R"({"crimes": {"academy": {}}})", {"its name is taken by"}},
        {R"({"inventions": {"kite": {"effects": [{"stat": "ship_sped", "amount": 1}]}}})",
         {"effects[0].stat", "ship_speed"}},
        {nested_event(7), {"\"omen\".trigger[0].not", "at most 6 deep"}},
    };
    for (const auto& [rules, words] : cases) expect_mistake(rules, "{}", words);
    EXPECT_NO_THROW(sea_with(nested_event(6)));
}

TEST(Content, WhatAnOperatorAddsIsTakenUpByCouncils) {
    sim::World world = sea_with(R"({
        "technologies": {"Kites": {"cost": 1, "effects": [{"stat": "ship_speed", "amount": 0.2}]}},
        "decisions": {"fly_them": {"allow": [{"has": "kites"}], "mean_days": 1,
                                   "outcomes": [{"change": "prestige", "amount": 500}]}}})",
                                R"({"remove_realms": "all", "realms": [{"capital": 0}]})");
    for (sim::Tick tick = 0; tick < sim::days(10); ++tick) sim::step(world);
    const sim::Realm& realm = world.state.realms.front();
    EXPECT_TRUE(in_force(realm.statutes, sim::token_of("kites")));
    EXPECT_GT(realm.prestige, 450);
}

TEST(Content, ARealmOutlivesTheLossOfItsGovernmentFromTheRules) {
    sim::World world = sea_with(
        "{}", R"({"remove_realms": "all", "realms": [{"capital": 0, "government": "merchant_oligarchy"}]})");
    world.rules = sea_with(R"({"governments": {"merchant_oligarchy": null}})").rules;
    for (sim::Tick tick = 0; tick < sim::days(6); ++tick) sim::step(world);
    const sim::Statutes& statutes = world.state.realms.front().statutes;
    EXPECT_FALSE(in_force(statutes, sim::token_of("merchant_oligarchy")));
    EXPECT_TRUE(in_force(statutes, sim::token_of(government_of(world.rules, statutes).name)));
}

TEST(Content, AScenariosMistakeAboutRealmsSaysWhereItIs) {
    expect_mistake("{}", R"({"realms": [{"name": "Avalon"}]})", {"realms[0].capital"});
    expect_mistake("{}", R"({"realms": [{"id": "Atlantis"}]})", {"realms[0].id", "Atlantis"});
    expect_mistake("{}", R"({"realms": [{"capital": 0, "laws": ["free_pres"]}]})",
                   {"realms[0].laws", "free_press"});
    expect_mistake("{}", R"({"realms": [{"capital": 0, "party": "charter_club"}]})", {"may not rule"});
    expect_mistake(R"({"realms": {"enabled": false}})", R"({"realms": [{"capital": 0}]})",
                   {"realms.enabled"});
}

}  // namespace
}  // namespace spindrift::protocol
