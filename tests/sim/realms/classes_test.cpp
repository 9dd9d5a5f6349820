#include "sim/systems/classes/classes.hpp"

#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

TEST(Classes, AnUnfedClassGrowsMilitant) {
    // Half the town's meals are to be had, and its labourers can or cannot outbid anyone for them.
    const auto labourers = [](double pay) {
        Kingdom scene({.rules = with(R"("callings": {"labourers": {"pay": $}})", pay)});
        Port& home = scene.port(0);
        home.folk.fed = 0.5;
        hold_market_day(scene.world, home);
        hear_complaints(scene.world, home);
        const SocialClass& members = scene.members(0, Calling::labourers);
        return std::pair(members.met[Need::life], militancy_of(home, members));
    };
    const auto [paid_meals, paid_militancy] = labourers(0.7);
    const auto [unpaid_meals, unpaid_militancy] = labourers(0.01);
    EXPECT_LT(unpaid_meals, paid_meals - 0.2);
    EXPECT_GT(unpaid_militancy, paid_militancy + 0.03);
}

TEST(Classes, TheirComplaintsAreWhatMovesThePortsLoyalty) {
    const auto loyalty = [](double tax) {
        Kingdom scene({with(R"("budget": {"taxes": {"poor": $, "middle": $, "rich": $}})", tax)});
        scene.reign(15);
        EXPECT_NEAR(scene.reading(1, Measure::militancy), 1 - scene.port(1).loyalty, 0.01);
        return scene.port(1).loyalty;
    };
    EXPECT_LT(loyalty(0.4), loyalty(0.15) - 0.02);
}

TEST(Classes, PeopleRiseIntoPaidPlacesAndSinkWhenThePayStops) {
    Kingdom scene({R"("budget": {"taxes": {"poor": 0.4}, "spending": {"arms": 1}})"});
    scene.reign(50);
    const double paid = scene.members(0, Calling::soldiers).share;
    EXPECT_GT(paid, 0.05);
    scene.command("set_budget", R"("spending": {"arms": 0})");
    scene.reign(2);
    EXPECT_LT(scene.members(0, Calling::soldiers).employed, 0.6);
    scene.reign(60);
    EXPECT_LT(scene.members(0, Calling::soldiers).share, 0.6 * paid);
}

TEST(Classes, ReliefSoothesThoseWithNoWork) {
    const auto complaint = [](double relief) {
        Kingdom scene({with(R"("budget": {"taxes": {"poor": 0.4}, "spending": {"relief": $}})", relief), "",
                       R"("callings": {"labourers": {"places": 0.2}})"});
        scene.reign(3);
        return scene.port(0).folk.complaints[Complaint::unemployment];
    };
    EXPECT_LT(complaint(1), complaint(0) / 2);
}

TEST(Classes, TheLetteredGrowConsciousAndThenWantReforms) {
    const auto minds = [](double literacy) {
        Kingdom scene(
            {.scenario =
                 with(R"("every_port": {"folk": {"classes": {"labourers": {"literacy": $}}}})", literacy)});
        scene.reign(80);
        const SocialClass& members = scene.members(0, Calling::labourers);
        double wanted = 0;
        for (std::size_t issue = scene.world.rules.policies.size(); issue < members.issues.size(); ++issue)
            wanted += members.issues[issue];
        return std::pair(members.consciousness, wanted);
    };
    const auto lettered = minds(0.9);
    const auto unlettered = minds(0.05);
    EXPECT_GT(lettered.first, unlettered.first + 0.2);
    EXPECT_GT(lettered.second, unlettered.second + 0.1);
}

TEST(Classes, StrangersTakeTheCapitalsWaysFasterWhereItHasAClaim) {
    const auto strangers = [](bool claimed) {
        Kingdom scene({.rules = R"("classes": {"assimilation": 0.1})"});
        scene.world.state.islands[3].cluster = 7;
        if (!claimed) scene.port(3).claims.clear();
        EXPECT_EQ(foreign_share(scene.world, scene.port(3)), 1);
        scene.reign(50);
        return foreign_share(scene.world, scene.port(3));
    };
    EXPECT_LT(strangers(true), 0.45);
    EXPECT_GT(strangers(false), 0.7);
}

TEST(Classes, ClergyWinDissentersToTheCapitalsCreed) {
    const auto dissenters = [](double clergy) {
        Kingdom scene({.rules = with(R"("classes": {"conversion": 0.05, "service_places": 0, "demotion": 1},
                                        "callings": {"clergy": {"places": $}})",
                                     clergy)});
        convert(scene.port(1), every<Creed>.back(), 1);
        scene.reign(60);
        return dissenting_share(scene.port(1));
    };
    EXPECT_LT(dissenters(0.04), dissenters(0) - 0.3);
}

TEST(Classes, MigrantsBringTheirPeopleAndTheirLetters) {
    Kingdom scene({.scenario = R"("new_ships": [{"name": "Wren", "home": 2}],
        "ports": [{"id": 2, "folk": {"classes": {"labourers": {"literacy": 0.9}}}}])"});
    scene.world.state.islands[2].cluster = 7;
    const double literacy = scene.members(0, Calling::labourers).literacy;
    const double gentry = size_of(scene.port(2), Calling::gentry);
    embark_migrants(scene.world, scene.port(2), scene.ship("Wren"), 30);
    land_migrants(scene.world, scene.port(0), scene.ship("Wren"));
    EXPECT_NEAR(foreign_share(scene.world, scene.port(0)), 30.0 / 150, 1e-9);
    EXPECT_GT(scene.members(0, Calling::labourers).literacy, literacy + 0.2);
    EXPECT_NEAR(size_of(scene.port(2), Calling::gentry), gentry, 1e-9);
}

}  // namespace
}  // namespace spindrift::sim
