// Banks, warehouses and shares.
#include "sim/mechanics/ships/roster.hpp"
#include "sim/systems/players/estate/shares.hpp"
#include "tests/sim/career.hpp"

namespace spindrift::sim {
namespace {

TEST(Banks, ADepositIsKeptFromTheTownsfolkAndEarnsInterestOutOfTheirSavings) {
    Career scene;
    const double savings = scene.bank().savings();
    scene.does(R"({"kind": "deposit", "gold": 5000})");
    EXPECT_NEAR(scene.bank().savings(), savings, 1e-9);
    scene.does(R"("lay_up", 10)");
    EXPECT_NEAR(scene.at_home().deposit, 5050, 1);
    EXPECT_NEAR(unaccounted(scene.world, scene.player()), 0, 1e-6);
    scene.does(R"("withdraw")");
    EXPECT_NEAR(scene.own().gold, rich_purse + 50, 1);
    EXPECT_TRUE(scene.player().holdings.empty());
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Banks, AGreatDepositEarnsALowerRate) {
    const auto rate = [](double gold) {
        Career scene({.rules = R"("players": {"purse": 100000})"});
        scene.does(with(R"({"kind": "deposit", "gold": $}, 5)", gold));
        return scene.at_home().deposit / gold - 1;
    };
    EXPECT_GT(rate(1000), 2 * rate(100000));
}

TEST(Banks, OneThatLosesItsCoinFailsAndDepositorsShareWhatIsLeft) {
    Career scene;
    scene.does(
        R"({"kind": "deposit", "gold": 6000}, {"kind": "deposit", "player": 1, "gold": 2000}, "lay_up")");
    scene.set(scene.bank().coin, 2000);
    EXPECT_EQ(scene.tries(R"({"kind": "withdraw", "gold": 6000})"), "bank_short");
    ASSERT_TRUE(scene.run_until(EventKind::bank_failed, 0.1));
    EXPECT_NEAR(scene.at_home().deposit, 1500, 30);
    EXPECT_NEAR(scene.at_home().deposit, 3 * scene.at_home(bart).deposit, 1e-6);
    EXPECT_EQ(scene.player().absence->incidents.back().kind, EventKind::bank_failed);
    EXPECT_NEAR(unaccounted(scene.world, scene.player()), 0, 1e-6);
}

TEST(Banks, ACrownThatBorrowsADepositLeavesTheBankShortOfCoin) {
    Career scene({.rules = R"("classes": {"first_savings": 0})"});
    scene.reign(10);
    scene.does(R"({"kind": "deposit", "gold": 300})");
    scene.realm().statutes.borrowing = 1e6;
    scene.reign(2);
    EXPECT_GT(scene.bank().lent, 300);
    EXPECT_EQ(scene.tries(R"({"kind": "withdraw", "gold": 300})"), "bank_short");
    EXPECT_EQ(scene.count(EventKind::bank_failed), 0);
}

TEST(Loans, OneThatIsRepaidCostsItsInterestAndOneThatIsNotCostsHerName) {
    for (const bool repaid : {true, false}) {
        Career scene({.rules = R"("estates": {"loan_days": 5})"});
        scene.does(R"("buy_hull")");
        const double before = scene.worth();
        scene.does(R"({"kind": "borrow", "gold": 500}, 3)");
        if (repaid) scene.does(R"("repay")");
        scene.run(4);
        EXPECT_NEAR(before - scene.worth(), repaid ? 6 : 12, 2.5);
        EXPECT_EQ(scene.count(EventKind::loan_called), repaid ? 0 : 1);
        EXPECT_EQ(scene.player().debt > 500, !repaid);
        EXPECT_EQ(scene.tries(R"("borrow")"), repaid ? "ok" : "no_security");
        EXPECT_EQ(audit(scene.world), "");
    }
}

TEST(Insurance, PaysForAHullLostWithinItsTerm) {
    for (const double lost_after : {1.0, 3.0}) {
        Career scene({.rules = R"("estates": {"cover_days": 2, "deposit_rate": 0})"});
        scene.does(with(R"("buy_hull", "insure", $)", lost_after));
        const double cover = scene.player().title.cover.value().gold;
        EXPECT_GT(cover, 1000);
        lose_ship(scene.world, scene.own(), {.cause = Cause::foundered});
        scene.run(0.1);
        EXPECT_EQ(scene.at_home().deposit, lost_after < 2 ? cover : 0);
        EXPECT_EQ(scene.player().title.worth, 0);
    }
}

TEST(Warehouses, KeepGoodsForAnotherDayAndEachLevelCostsMore) {
    Career scene;
    scene.does(
        R"("buy_warehouse", {"kind": "buy", "good": "wood"}, {"kind": "store", "good": "wood"}, "buy_warehouse")");
    EXPECT_NEAR(scene.own().gold, rich_purse - 400 - 800 - scene.first(EventKind::cargo_bought).gold, 1e-6);
    EXPECT_EQ(scene.own().cargo[Good::wood], 0);
    scene.does(R"(2, {"kind": "load", "good": "wood", "quantity": 40})");
    EXPECT_EQ(scene.at_home().warehouse.goods[Good::wood], 24);
    EXPECT_EQ(scene.own().cargo[Good::wood], 40);
    EXPECT_EQ(audit(scene.world), "");
    scene.does(R"({"kind": "remove_player", "id": 0})");
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Warehouses, WhatWasBoughtHereFetchesNoMoreHereHoweverLongItIsKept) {
    Career scene;
    scene.does(R"("buy_warehouse", {"kind": "buy", "good": "wood"}, {"kind": "store", "good": "wood"})");
    scene.sails_to("Near");
    scene.sails_to("Home");
    scene.set(scene.port(0).stock[Good::wood], 0);
    scene.port(0).price[Good::wood] = 9;
    scene.does(R"({"kind": "load", "good": "wood"}, {"kind": "sell", "good": "wood"})");
    EXPECT_NEAR(scene.first(EventKind::cargo_sold).gold, scene.first(EventKind::cargo_bought).gold, 1e-6);
}

TEST(Shares, PayTheirPartOfTheProfitAndGrowDearerAsTheyAreTakenUp) {
    Career scene;
    scene.run(8);
    const Workshop& weaver = scene.port(0).workshops.at(1);
    ASSERT_GT(weaver.profit, 0);
    const auto ask = [&] { return quote_shares(scene.world, scene.player(bart), scene.port(0), weaver).ask; };
    const double first_ask = ask();
    scene.does(R"({"kind": "buy_shares", "shares": 25}, "lay_up")");
    EXPECT_NEAR(ask(), 2 * first_ask, 1e-6);
    EXPECT_EQ(scene.tries(R"({"kind": "buy_shares", "player": 1, "shares": 25})"), "none_for_sale");
    ASSERT_TRUE(scene.run_until([&] { return scene.at_home().deposit > 0; }, 1.1));
    EXPECT_NEAR(scene.at_home().deposit, weaver.profit / 4, weaver.profit / 40);
    EXPECT_NEAR(unaccounted(scene.world, scene.player()), 0, 1e-6);

    scene.does(R"({"kind": "sell_shares", "shares": 5})");
    EXPECT_LT(scene.first(EventKind::shares_sold).gold, scene.first(EventKind::shares_bought).gold / 5);
    scene.port(0).workshops.pop_back();
    ASSERT_TRUE(scene.run_until(EventKind::shares_lost, 1.1));
    EXPECT_EQ(scene.at_home().shares[Good::clothing].held, 0U);
    EXPECT_EQ(audit(scene.world), "");
}

}  // namespace
}  // namespace spindrift::sim
