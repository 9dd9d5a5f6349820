#include "sim/mechanics/realms/learning.hpp"

#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

TEST(Learning, SchoolsRaiseLiteracyAndThenResearch) {
    const auto scholars = [](double schools) {
        Kingdom scene({with(R"("budget": {"taxes": {"poor": 0.3}, "spending": {"schools": $}})", schools)});
        scene.reign(150);
        return std::pair(scene.reading(1, Measure::literacy), research_per_day(scene.world, scene.realm()));
    };
    const auto schooled = scholars(1);
    const auto neglected = scholars(0);
    EXPECT_GT(schooled.first, neglected.first + 0.1);
    EXPECT_GT(schooled.second, neglected.second * 1.5);
}

TEST(Learning, ATechnologyTakesItsPointsAndOpensItsInventions) {
    Kingdom scene({.rules = R"("inventions": {"log_line": {"mean_days": 1}})"});
    scene.command("start_research", R"("technology": "traverse_boards")");
    scene.reign(10);
    EXPECT_EQ(scene.count(EventKind::technology_learned) + scene.count(EventKind::invention_made), 0);
    ASSERT_TRUE(scene.reign_until(EventKind::invention_made, 120));
    EXPECT_EQ(scene.first(EventKind::technology_learned).subject, "traverse_boards");
    EXPECT_TRUE(scene.has("log_line"));
}

TEST(Learning, ChangesHowShipsSail) {
    const auto passage = [](const char* learning) {
        Kingdom scene({with(R"("learning": [$])", learning), R"("new_ships": [{"name": "Wren", "home": 0}])",
                       R"("voyages": {"least_profit": 99999, "scouting": 0}, "realms": {"writ_days": 0},
                          "technologies": {"staysails": {"effects": [{"stat": "ship_speed", "amount": 0.3}]}})"});
        scene.command("build_work", R"("work": "harbour", "port": "Far")");
        EXPECT_TRUE(scene.run_until([&] { return !scene.ship("Wren").mail.empty(); }, 3));
        const Tick sailed = scene.world.now();
        EXPECT_TRUE(scene.run_until([&] { return !scene.port(3).projects.empty(); }, 3));
        return static_cast<double>(scene.world.now() - sailed);
    };
    EXPECT_LT(passage(R"("staysails")"), 0.85 * passage(""));
}

TEST(Learning, ChangesWhatPortsMake) {
    const auto iron = [](const char* learning) {
        Kingdom scene({with(R"("ports": [2], "learning": [$])", learning),
                       R"("ports": [{"id": 2, "stock": {"iron": 0}}])"});
        scene.run(0.5);
        return scene.port(2).stock[Good::iron];
    };
    EXPECT_GT(iron(R"("mine_pumps")"), 1.05 * iron(""));
}

TEST(Learning, SpreadsOnlyByShipsThatCallAbroad) {
    const auto heard = [](const char* ships) {
        Kingdom scene({R"("ports": [])",
                       with(R"("new_ships": [$], "ports": [{"id": 1, "stock": {"food": 2000}}],
            "realms": [{"capital": 1, "council_sits": false, "learning": ["corned_powder"]}])",
                            ships),
                       R"("voyages": {"scouting": 1})"});
        scene.run(100);
        const Technology& powder = *find_named(scene.world.rules.technologies, "corned_powder");
        return cost_of(scene.world.rules, scene.realm(), powder) < powder.cost;
    };
    EXPECT_TRUE(heard(R"({"home": 0}, {"home": 0}, {"home": 1}, {"home": 1})"));
    EXPECT_FALSE(heard(""));
}

TEST(Learning, IsLostWhenTooFewCanRead) {
    const auto kept = [](double literacy) {
        Kingdom scene(
            {R"("learning": ["traverse_boards", "backstaffs", "staysails", "helm_wheel"])",
             with(R"("every_port": {"folk": {"classes": {"labourers": {"literacy": $}}}})", literacy),
             R"("learning": {"loss_per_month": 1})"});
        scene.reign(6);
        EXPECT_TRUE(scene.has("traverse_boards"));
        EXPECT_EQ(scene.has("helm_wheel"), scene.has("staysails"));
        return scene.has("staysails");
    };
    EXPECT_TRUE(kept(0.6));
    EXPECT_FALSE(kept(0.14));
}

}  // namespace
}  // namespace spindrift::sim
