
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* misruled =
    R"({"ports": [{"id": 1, "gold": 0, "stock": {"ale": 0, "luxuries": 0}, "grievance": 0.8,
    "ruler": {"agenda": "wealth", "integrity": 0, "firmness": 0.9, "generosity": 0, "skill": 0, "hoard": 2000}}]})";

TEST(Government, MisruleEndsInARisingThatStopsWorkForADay) {
    Scene scene(misruled);
    ASSERT_TRUE(scene.run_until(EventKind::rebellion, 20));
    EXPECT_EQ(scene.first(EventKind::rebellion).port->name, "Near");
    EXPECT_EQ(factor(scene.world, scene.port(1), Stat::output), 0);
    scene.run(1.2);
    EXPECT_FALSE(scene.port(1).unrest.risen());
    EXPECT_EQ(factor(scene.world, scene.port(1), Stat::output), 1);
}

TEST(Government, AHamletsRisingDoesLessHarmToItsLand) {
    const auto harm = [](double people) {
        Scene scene(misruled,
                    R"({"building": {"invest_per_day": 0, "misrule_per_day": 0, "neglect_per_day": 0,
                                  "mending_per_day": 0}})");
        EXPECT_TRUE(scene.run_until(EventKind::rebellion, 20));
        scene.port(1).population = people;
        open_books(scene.world.state, Flow::scenario);
        scene.run(1.2);
        return scene.port(1).works[Work::land].decay;
    };
    EXPECT_EQ(harm(90), 0.5);
    EXPECT_NEAR(harm(20), 0.5 / 3, 0.03);
}

TEST(Government, AnOverthrowReturnsMostOfAGraftersHoard) {
    Scene scene(misruled, R"({"society": {"quell_odds": 0, "quell_firmness": 0, "quell_skill": 0}})");
    const PersonId grafter = scene.port(1).magistrate()->id;
    ASSERT_TRUE(scene.run_until(EventKind::overthrow, 20));
    const Event& overthrow = scene.first(EventKind::overthrow);
    EXPECT_EQ(overthrow.cause, Cause::graft);
    EXPECT_GT(overthrow.gold, 1400);
    EXPECT_EQ(overthrow.former->id, grafter);
    EXPECT_NE(scene.port(1).magistrate()->id, grafter);
}

TEST(Government, OnlyADishonestRulerGathersAHoardAndAScandal) {
    const auto scandals = [](double integrity) {
        Scene scene(with(R"({"ports": [{"id": 1, "ruler": {"integrity": $}}]})", integrity),
                    R"({"policy": {"scandal_gold": 200}})");
        scene.run(8);
        return scene.count(EventKind::scandal);
    };
    EXPECT_EQ(scandals(0.1), 1);
    EXPECT_EQ(scandals(0.6), 0);
}

TEST(Government, AFailedPortFallsIfThereIsRoomAndIsRelievedIfThereIsNot) {
    Scene room(misruled, R"({})");
    EXPECT_TRUE(room.run_until(EventKind::haven_fell, 30));

    Scene none(misruled, R"({"returns": {"temptation": 0}})");
    ASSERT_TRUE(none.run_until([&] { return find_modifier(none.port(1), "weariness") != nullptr; }, 30));
    EXPECT_LT(bonus(none.world, none.port(1), Stat::lawlessness), 0);
    EXPECT_EQ(none.count(EventKind::haven_fell), 0);
}

TEST(Agendas, IndustryCanBeFulfilledAtAShipyard) {
    Scene scene(R"({"ports": [{"id": 0, "workshops": [{"good": "ships"}, {"good": "weapons"}]}]})");
    EXPECT_DOUBLE_EQ(agenda_progress(scene.world.rules, scene.port(0), Agenda::industry), 1);
}

TEST(Agendas, WealthCanBeFulfilledAtAShrunkenPort) {
    Scene scene(R"({"ports": [{"id": 0, "population": 20, "gold": 1300}]})");
    EXPECT_DOUBLE_EQ(agenda_progress(scene.world.rules, scene.port(0), Agenda::wealth), 1);
}

TEST(Agendas, OrderQuietsALawlessPort) {
    const auto lawlessness = [](const char* agenda) {
        Scene scene(
            with(R"({"ports": [{"id": 1, "lawlessness": 0.7, "grievance": 0.8, "ruler": {"agenda": "$"}}]})",
                 agenda));
        scene.run(6);
        return scene.port(1).lawlessness;
    };
    EXPECT_LT(lawlessness("order"), lawlessness("grow") - 0.15);
}

Reason capital_action(const std::string& port) {
    Scene scene(with(R"({"ports": [{"id": 1, "gold": 4500, "policy": {"next_action": 0}, $}]})", port),
                R"({"policy": {"festival_per_day": 0}})");
    scene.run(1);
    return scene.port(1).policy.decision.reason;
}

TEST(Policy, TakesTheFirstCapitalActionThatFits) {
    const std::string full = R"("workshops": [{"good": "clothing"}, {"good": "weapons"}])";
    EXPECT_EQ(capital_action(R"("workshops": [{"good": "luxuries", "idle_days": 20}])"),
              Reason::demolish_workshop);
    EXPECT_EQ(capital_action(R"("stock": {"wood": 300, "iron": 90}, "ruler": {"agenda": "industry"})"),
              Reason::build_workshop);
    EXPECT_EQ(capital_action(full + R"(, "grievance": 0.5)"), Reason::public_works);
    EXPECT_EQ(
        capital_action(
            full +
            R"(, "grievance": 1, "loyalty": 0.1, "lawlessness": 1, "prosperity": 0, "stock": {"luxuries": 99},
                                          "ruler": {"skill": 0, "integrity": 0.4, "firmness": 1, "generosity": 0})"),
        Reason::hold_festival);
    EXPECT_EQ(capital_action(full + R"(, "secondary": "precious_metal", "ruler": {"agenda": "wealth"})"),
              Reason::develop);
    EXPECT_EQ(
        capital_action(
            R"("workshops": [{"good": "luxuries"}, {"good": "luxuries"}], "secondary": "iron", "ruler": {"agenda": "fortify"})"),
        Reason::switch_workshop);
    EXPECT_EQ(
        capital_action(
            R"("workshops": [{"good": "clothing", "condition": 0.2}, {"good": "weapons"}], "ruler": {"agenda": "fortify"})"),
        Reason::repair_workshop);
}

TEST(Policy, TaxRisesUnderALoyalPeopleAndFallsUnderASullenOne) {
    const auto tax = [](double grievance) {
        Scene scene(
            with(
                R"({"ports": [{"id": 1, "grievance": $, "policy": {"tax": 0.2}, "ruler": {"agenda": "wealth"}}]})",
                grievance),
            R"({"society": {"base_loyalty": 0.5, "loyalty_grievance": -0.6}})");
        scene.run(4);
        return scene.port(1).policy.tax;
    };
    EXPECT_GT(tax(0), 0.2);
    EXPECT_LT(tax(1), 0.2);
}

}  // namespace
}  // namespace spindrift::sim
