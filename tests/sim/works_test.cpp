#include "sim/mechanics/ports/works.hpp"

#include "sim/lanes/chart.hpp"
#include "sim/mechanics/ports/lodes.hpp"
#include "sim/mechanics/ports/town.hpp"
#include "sim/mechanics/ports/wants.hpp"
#include "sim/pipeline/founding.hpp"
#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* works_rules =
    R"({"building": {"invest_per_day": 0.7, "neglect_per_day": 0.3, "misrule_per_day": 0.3}})";

TEST(Works, SpareGoldClearsLandAndThePeopleFillIt) {
    const auto people = [](const char* rules) {
        Scene scene("{}", rules);
        scene.run(60);
        return scene.port(1).population;
    };
    EXPECT_GT(people(works_rules), 170);
    EXPECT_LE(people("{}"), 130);
}

TEST(Works, ALevelCostsWhatItsEventSays) {
    Scene scene(
        R"({"every_port": {"gold": 0}, "ports": [{"id": 1, "gold": 4800, "ruler": {"agenda": "grow"}}]})",
        works_rules);
    const double cost = next_level_cost(scene.world.rules, scene.port(1), Work::land);
    ASSERT_TRUE(scene.run_until(EventKind::work_built, 5));
    EXPECT_EQ(scene.first(EventKind::work_built).subject, "land");
    EXPECT_DOUBLE_EQ(scene.first(EventKind::work_built).gold, cost);
    EXPECT_NEAR(scene.world.state.ledger[Flow::works].gold, -cost, 1e-6);
    EXPECT_DOUBLE_EQ(scene.port(1).capacity, 150);
}

TEST(Works, AreLostToPovertyBadRuleOrPiratesAndSayWhich) {
    const auto cause = [](const std::string& port) {
        Scene scene(with(R"({"every_port": {"primary": "grain"}, "ports": [{"id": 1, $}]})", port),
                    R"({"building": {"neglect_per_day": 0.3, "misrule_per_day": 0.6}})");
        if (!scene.run_until(EventKind::work_lost, 5)) return Cause::none;
        EXPECT_EQ(scene.first(EventKind::work_lost).port->name, "Near");
        EXPECT_DOUBLE_EQ(scene.port(1).capacity, 110);
        return scene.first(EventKind::work_lost).cause;
    };
    EXPECT_EQ(cause(R"("gold": 3000)"), Cause::none);
    EXPECT_EQ(cause(R"("gold": 0)"), Cause::poverty);
    EXPECT_EQ(cause(R"("ruler": {"integrity": 0, "firmness": 1})"), Cause::misrule);
    EXPECT_EQ(cause(R"("ruler": {"kind": "pirate_lord"})"), Cause::outlawry);
}

TEST(Works, APortThatLosesItsLastLandIsARuinUntilSettlersCome) {
    const auto after = [](double settling_odds) {
        Scene scene(
            R"({"ports": [{"id": 0, "population": 128, "prosperity": 0.9, "primary": "grain"},
                {"id": 1, "gold": 0, "population": 25, "capacity": 30, "workshops": [{"good": "clothing"}],
                 "works": {"land": {"level": 1, "decay": 1}, "fort": {"level": 2}}}],
                "new_ships": [{"home": 0, "captain": {"wanderlust": 1}}, {"name": "Wren", "home": 1}]})",
            with(
                R"({"building": {"neglect_per_day": 0.3, "subsistence": 0, "settling_odds": $},
                    "population": {"draw_above": 0.3}})",
                settling_odds));
        EXPECT_TRUE(scene.run_until(EventKind::port_ruined, 2));
        EXPECT_TRUE(scene.port(1).workshops.empty());
        EXPECT_EQ(scene.port(1).works[Work::fort].level, 0U);
        scene.run_until(EventKind::port_resettled, 20);
        return scene;
    };
    Scene left = after(0);
    EXPECT_TRUE(left.port(1).is_ruin());
    EXPECT_FALSE(left.port(1).famine);
    EXPECT_LT(left.port(1).population, 18);
    EXPECT_NE(left.ship("Wren").home, PortId{1});

    Scene settled = after(1);
    EXPECT_EQ(settled.port(1).works[Work::land].level, 2U);
    EXPECT_EQ(settled.first(EventKind::port_resettled).other_port->name, "Home");
}

TEST(Works, ACapitalNeverFallsToRuin) {
    Kingdom scene({.scenario = R"("ports": [{"id": 0, "works": {"land": {"level": 1}}},
                                            {"id": 1, "works": {"land": {"level": 1}}}])"});
    for (const std::uint32_t id : {0, 1}) wear_down(scene.world, scene.port(id), Work::land, 1, Cause::raid);
    EXPECT_FALSE(scene.port(0).is_ruin());
    EXPECT_TRUE(scene.port(1).is_ruin());
}

TEST(Works, AHamletThatCannotPayKeepsTheLandThatItLivesOn) {
    const auto ruined = [](double subsistence) {
        Scene scene(R"({"ports": [{"id": 1, "gold": 0, "population": 25, "capacity": 30,
                        "works": {"land": {"level": 1, "decay": 0.9}}}]})",
                    with(R"({"building": {"neglect_per_day": 0.3, "subsistence": $}})", subsistence));
        return scene.run_until(EventKind::port_ruined, 5);
    };
    EXPECT_TRUE(ruined(0));
    EXPECT_FALSE(ruined(1));
}

TEST(Works, ACapitalThatCannotPayKeepsMoreLandThanAnotherPort) {
    const auto land_left = [](std::uint32_t port) {
        Kingdom scene({.scenario = with(R"("ports": [{"id": $, "gold": 0, "population": 40, "capacity": 50,
                                           "works": {"land": {"level": 2, "decay": 0.9}}}])",
                                        std::to_string(port)),
                       .rules = R"("building": {"neglect_per_day": 0.3})"});
        scene.run(5);
        return level_of(scene.port(port), Work::land);
    };
    EXPECT_EQ(land_left(0), 2);
    EXPECT_EQ(land_left(1), 1);
}

TEST(Works, AFisheryFeedsATownUnlessItIsBlockaded) {
    const auto caught = [](double level, Tick blockaded_until) {
        Scene scene(with(R"({"ports": [{"id": 0, "secondary": "iron", "stock": {"grain": 0, "meat": 0},
                                        "works": {"fishery": {"level": $}}}]})",
                         std::to_string(static_cast<int>(level))));
        scene.port(0).blockaded_until = blockaded_until;
        scene.run(2.1);
        return scene.port(0).food_account.yesterday[Flow::made];
    };
    EXPECT_NEAR(caught(5, 0), 20, 0.5);
    EXPECT_EQ(caught(0, 0), 0);
    EXPECT_EQ(caught(5, days(9)), 0);
}

TEST(Works, AHarbourEarnsAndAFortBluntsARaid) {
    const auto income = [](const std::string& level) {
        Scene scene(with(R"({"ports": [{"id": 1, "works": {"harbour": {"level": $}}}]})", level));
        scene.run(in_days(120));
        return scene.port(1).gold_account.today[Flow::income] +
               scene.port(1).gold_account.yesterday[Flow::income];
    };
    EXPECT_NEAR(income("5") / income("0"), 1.15, 0.001);

    const auto carried_off = [](const std::string& level) {
        Scene scene(with(R"({"every_port": {"works": {"fort": {"level": $}}}, "new_ships": [{"role": "pirate",
                "x": 2600, "y": 1000, "captain": {"boldness": 1}, "stores": {"food": 2}}]})",
                         level));
        EXPECT_TRUE(scene.run_until(EventKind::raid, 1));
        return scene.first(EventKind::raid).amount;
    };
    EXPECT_DOUBLE_EQ(carried_off("5"), carried_off("0") / 2);
}

TEST(Larders, AreWantedFullerWithAGranaryAndBeforeWinter) {
    const auto wanted = [](const std::string& scenario) {
        Scene scene(scenario);
        return wants(scene.world, scene.port(0))[Good::food];
    };
    const double usual = wanted("{}");
    EXPECT_DOUBLE_EQ(wanted(R"({"every_port": {"works": {"granary": {"level": 5}}}})"), 1.4 * usual);
    EXPECT_DOUBLE_EQ(wanted(R"({"tick": 37000})"), 1.3 * usual);
}

TEST(Lodes, NeighboursAreAlikeAndRegionsAreNot) {
    const World world = create_world(3, 250, default_rules());
    for (const Good good : {Good::fiber, Good::iron, Good::precious_metal}) {
        int poor = 0;
        int rich = 0;
        double steps = 0;
        for (const Port& port : world.state.ports) {
            const double richness = lode_richness(world, port.id, good);
            poor += richness < 0.1 ? 1 : 0;
            rich += richness > 0.9 ? 1 : 0;
            steps += magnitude(richness -
                               lode_richness(world,
                                             nearest_port(world, world.position(port.id), 9000,
                                                          [&](PortId other) { return other != port.id; }),
                                             good));
        }
        EXPECT_GT(poor, 30);
        EXPECT_GT(rich, 30);
        EXPECT_LT(steps / 250, 0.15);
    }
}

}  // namespace
}  // namespace spindrift::sim
