// Landings, battles and sieges.
#include <gtest/gtest.h>

#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/companies.hpp"
#include "sim/mechanics/wars/score.hpp"
#include "sim/pipeline/audit.hpp"
#include "tests/sim/rivals.hpp"

namespace spindrift::sim {
namespace {

constexpr PortId island{1};

void station(Rivals& scene, RealmId realm, int companies, const Company& pattern = {}) {
    for (int count = 0; count < companies; ++count) {
        Company& company = scene.world.port(island).companies.emplace_back(pattern);
        company.realm = realm;
        if (company.kind == no_token) company.kind = token_of("musketeers");
        scene.set(company.men, scene.world.rules.armies.company_men);
    }
}

double worn_in_ten_days(int fort, const char* kind = "musketeers") {
    Rivals scene({.relation = war_for_near,
                  .rules = R"("armies": {"siege_per_day": 0.02, "attrition_per_day": 0})",
                  .scenario = with(R"("ports": [{"id": 1,  "works": {"fort": {"level": $}}}])",
                                   std::to_string(fort))});
    scene.deliver();
    scene.port(1).defences.strength = 1;
    station(scene, avalon, 3, {.kind = token_of(kind)});
    scene.run(10);
    return 1 - scene.port(1).defences.strength;
}

TEST(Sieges, AFortLengthensOneByTheTable) {
    const double open = worn_in_ten_days(0);
    ASSERT_GT(open, 0.05);
    for (const auto& [fort, times] : {std::pair{1, 2.0}, {2, 2.8}, {3, 3.4}, {5, 4.2}, {9, 5.22}})
        EXPECT_NEAR(open / worn_in_ten_days(fort), times, 1e-6) << fort;
}

TEST(Sieges, AFailingTownDoesNotFallToPiratesWhileSoldiersAreAshore) {
    const auto falls = [](int companies) {
        Rivals scene({.scenario = R"("ports": [{"id": 1, "failing_days": 9, "lawlessness": 1, "prosperity": 0,
            "gold": 0, "grievance": 1, "ruler": {"skill": 0, "integrity": 0}, "stock": {"ale": 0, "luxuries": 0}}])"});
        station(scene, brede, companies);
        return scene.run_until(EventKind::haven_fell, 1.1);
    };
    EXPECT_TRUE(falls(0));
    EXPECT_FALSE(falls(1));
}

TEST(Sieges, SappersAnswerTwoLevelsOfFort) {
    EXPECT_NEAR(worn_in_ten_days(3, "sappers"), worn_in_ten_days(1), 1e-9);
}

// Of twenty fields, those that three attacking companies carry against three.
int fields_carried(const Company& attacker, const Company& defender) {
    int carried = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Rivals scene({.relation = war_for_near}, seed);
        scene.deliver();
        station(scene, avalon, 3, attacker);
        station(scene, brede, 3, defender);
        EXPECT_TRUE(scene.run_until(EventKind::land_battle, 15));
        carried += scene.war().battles.at(0).victor == Camp::attackers ? 1 : 0;
        EXPECT_NEAR(scene.war().dead[Camp::attackers] + scene.war().dead[Camp::defenders],
                    -scene.world.state.ledger[Flow::battle].people, 1e-9);
        EXPECT_EQ(audit_ledger(scene.world.state), "");
    }
    return carried;
}

TEST(LandBattles, GeneralsTrenchesAndExperienceEachTell) {
    const int even = fields_carried({}, {});
    EXPECT_GT(
        fields_carried(
            {.general = Leader{.id = PersonId{900}, .name = "Ives", .age = 20, .talents = {.attack = 3}}},
            {}),
        even);
    EXPECT_LT(fields_carried({}, {.dug_in = 2}), even);
    EXPECT_GT(fields_carried({.experience = 1}, {}), even);
}

TEST(Landings, TroopsSailTakeAPortAndComeHomeWithTheNews) {
    Rivals scene({{2, 1, 3}, {}, war_for_near});
    scene.order(SendSquadron{avalon, Task::land, island, 2, 3});
    ASSERT_TRUE(scene.run_until(EventKind::port_occupied, 15));
    EXPECT_EQ(scene.port(1).fealty.occupier, avalon);
    EXPECT_TRUE(scene.of(avalon).abroad.quarrels.at(0).taken.empty());
    ASSERT_TRUE(scene.run_until([&] { return scene.port(0).companies.size() == 3; }, 3));
    EXPECT_EQ(scene.of(avalon).abroad.quarrels.at(0).taken, std::vector{island});
    scene.run(2);
    EXPECT_GT(score_for(scene.war().reckoning, Camp::attackers), 10);
    scene.make_peace({});
    scene.run(1);
    EXPECT_FALSE(scene.port(1).fealty.occupier);
}

TEST(Landings, TroopsWithNoWarAndNoShipSettleWhereTheyAre) {
    Rivals scene({.relation = war_for_near, .rules = R"("armies": {"siege_per_day": 0.001})"});
    station(scene, avalon, 2);
    scene.make_peace({});
    scene.run(15);
    EXPECT_TRUE(scene.port(1).companies.empty());
    EXPECT_EQ(audit_ledger(scene.world.state), "");
}

TEST(Levies, MobilisingArmsThePeopleAtTheCostOfTheirWork) {
    Rivals scene;
    scene.order(SetFooting{brede, true});
    ASSERT_TRUE(scene.campaign_until(
        [&] {
            return !scene.port(1).companies.empty() &&
                   find_modifier(scene.port(1), "hands_under_arms") != nullptr;
        },
        30));
    scene.order(SetFooting{brede, false});
    EXPECT_TRUE(scene.campaign_until([&] { return scene.port(1).companies.empty(); }, 2));
}

TEST(Companies, OneRaisedInAProvinceRidesToTheCapitalInAMerchant) {
    Rivals scene({.rules = R"("armies": {"company_men": 4})",
                  .scenario = R"("new_ships": [{"home": 2, "moored_at": 2}])"});
    scene.order(RaiseCompany{avalon, PortId{2}, "musketeers"});
    scene.confer_all();
    ASSERT_EQ(scene.port(2).companies.size(), 1U);
    EXPECT_TRUE(scene.run_until([&] { return scene.port(0).companies.size() == 1; }, 6));
}

}  // namespace
}  // namespace spindrift::sim
