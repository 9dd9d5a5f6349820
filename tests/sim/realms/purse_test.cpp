#include "sim/mechanics/ports/works.hpp"
#include "sim/pipeline/audit.hpp"
#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

double taken_at(Kingdom& scene, std::uint32_t port, Flow flow) {
    return scene.port(port).fealty.chest.gold_account.yesterday[flow];
}

TEST(Purse, EachStratumPaysItsOwnTax) {
    Kingdom scene({R"("budget": {"taxes": {"poor": 0, "middle": 0.1, "rich": 0.3}})"});
    scene.reign(3);
    EXPECT_EQ(taken_at(scene, 0, Flow::poor_taxes), 0);
    EXPECT_GT(taken_at(scene, 0, Flow::middle_taxes), 0);
    EXPECT_GT(taken_at(scene, 0, Flow::rich_taxes), taken_at(scene, 0, Flow::middle_taxes));
}

TEST(Purse, AFarPortAndOneWithFewClerksYieldLess) {
    const auto administered = [](std::uint32_t port, double spending) {
        Kingdom scene(
            {with(R"("budget": {"taxes": {"poor": 0.3}, "spending": {"administration": $}})", spending)});
        scene.world.rules.realms.reach_days = 0.6;
        scene.reign(50);
        double income = 0;
        for (const Calling calling : {Calling::merchants, Calling::gentry})
            income += scene.members(port, calling).income;
        return std::pair(scene.reading(port, Measure::administration),
                         taken_at(scene, port, Flow::rich_taxes) / income);
    };
    const auto best = administered(1, 1);
    for (const auto& worse : {administered(3, 1), administered(1, 0)}) {
        EXPECT_LT(worse.first, best.first - 0.2);
        EXPECT_LT(worse.second, best.second * 0.9);
    }
}

TEST(Purse, DebtEndsInDefaultUnlessTaxesCoverIt) {
    const auto reign = [](double tax) {
        Kingdom scene({R"("gold": 0, "budget": {"tariff": 0, "taxes": {"poor": 0.3}})"});
        scene.reign(3);
        scene.command("take_loan", R"("gold": 600)");
        scene.reign(2);
        EXPECT_NEAR(debt_of(scene.realm()), 600, 1);
        scene.command("set_budget", with(R"("taxes": {"poor": $, "middle": $, "rich": $})", tax));
        scene.reign_until(EventKind::bankruptcy, 120);
        return scene;
    };
    Kingdom prudent = reign(0.3);
    EXPECT_EQ(prudent.count(EventKind::bankruptcy), 0);
    prudent.command("repay_loan", R"("gold": 600)");
    EXPECT_NEAR(debt_of(prudent.realm()), 0, 1);

    Kingdom feckless = reign(0);
    ASSERT_EQ(feckless.count(EventKind::bankruptcy), 1);
    EXPECT_GT(feckless.first(EventKind::bankruptcy).gold, 600);
    feckless.command("set_budget", R"("taxes": {"poor": 0.3})");
    feckless.reign(3);
    EXPECT_EQ(credit_of(feckless.world, feckless.realm()), 0);
    EXPECT_EQ(feckless.port(1).folk.bank.lent, 0);
    EXPECT_EQ(audit(feckless.world), "");
}

TEST(Purse, AStockpileIsBoughtInPlentyAndSoldInDearth) {
    Kingdom scene(
        {R"("budget": {"taxes": {"poor": 0.4}})", R"("ports": [{"id": 1, "stock": {"food": 1500}}])"});
    scene.command("set_stockpile", R"("good": "food", "per_head": 0.4)");
    scene.reign(20);
    const double held = scene.port(1).fealty.magazine[Good::food];
    EXPECT_GT(held, 20);
    for (const Good good : {Good::food, Good::grain}) scene.set(scene.port(1).stock[good], 0);
    scene.set(scene.port(1).population, 400);
    scene.reign(3);
    EXPECT_LT(scene.port(1).fealty.magazine[Good::food], held * 0.7);
}

TEST(Purse, TheCrownsWorksRiseOverTimeAndOnlyFromRealGoods) {
    const auto built = [](const char* stock) {
        Kingdom scene(
            {R"("learning": ["carvel_planking"])", with(R"("ports": [{"id": 1, "stock": $}])", stock)});
        scene.command("build_work", R"("port": "Near", "work": "dockyard")");
        scene.reign(4);
        EXPECT_EQ(level_of(scene.port(1), Work::dockyard), 0);
        scene.reign(10);
        return level_of(scene.port(1), Work::dockyard);
    };
    EXPECT_EQ(built(R"({"wood": 900, "iron": 300})"), 1);
    EXPECT_EQ(built(R"({"wood": 0, "iron": 0})"), 0);
}

TEST(Workshops, OneThatCannotPayTurnsOffItsHandsUnlessSubsidised) {
    const auto hired = [](bool subsidised) {
        Kingdom scene({R"("budget": {"taxes": {"poor": 0.4}})",
                       R"("ports": [{"id": 0, "workshops": [{"good": "clothing"}]}])",
                       R"("industry": {"takings": 0})"});
        if (subsidised)
            scene.command("set_workshop", R"("port": "Home", "good": "clothing", "subsidised": true)");
        scene.reign(20);
        return scene.port(0).workshops.at(0).hired;
    };
    EXPECT_GT(hired(true), 0.9);
    EXPECT_LT(hired(false), 0.75);
}

TEST(Workshops, MerchantsBuildWithTheirSavingsIfTheLawAllows) {
    const auto theirs = [](const char* party) {
        Kingdom scene({with(R"("government": "free_republic", "party": "$")", party),
                       R"("ports": [{"id": 1, "stock": {"wood": 900, "iron": 300, "clothing": 0},
                                     "folk": {"bank": {"coin": 90000}}}])"});
        scene.reign(20);
        return std::ranges::count(scene.port(1).workshops, Proprietor::merchants, &Workshop::owner);
    };
    EXPECT_GT(theirs("exchange_party"), 0);
    EXPECT_EQ(theirs("fore_deck_union"), 0);
}

TEST(Workshops, TheCrownBuildsEnlargesTakesTheProfitsAndCloses) {
    Kingdom scene({R"("gold": 20000)",
                   R"("ports": [{"id": 1, "stock": {"wood": 900, "iron": 300, "clothing": 0}}])",
                   R"("industry": {"wage": 0})"});
    const std::string mill = R"("port": "Near", "good": "clothing")";
    scene.command("build_workshop", mill);
    ASSERT_TRUE(scene.reign_until(EventKind::workshop_built, 15));
    scene.reign(3);
    EXPECT_GT(taken_at(scene, 1, Flow::profits), 0);
    for (const Good good : {Good::wood, Good::iron}) scene.set(scene.port(1).stock[good], 900);
    scene.command("build_workshop", mill);
    ASSERT_TRUE(scene.reign_until(EventKind::workshop_enlarged, 15));
    EXPECT_EQ(scene.port(1).workshops.at(0).level, 2U);
    scene.command("close_workshop", mill);
    scene.confer_all();
    EXPECT_TRUE(scene.port(1).workshops.empty());
    EXPECT_EQ(audit(scene.world), "");
}

}  // namespace
}  // namespace spindrift::sim
