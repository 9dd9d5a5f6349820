
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/ports/market.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

TEST(Economy, FoodSpoilsNoFasterThanAnythingElse) {
    Scene scene(R"({"ports": [{"id": 0, "primary": "iron", "secondary": "fiber",
                                   "stock": {"food": 1000, "precious_metal": 1000, "grain": 0, "meat": 0}}]})",
                R"({"goods": {"food": {"use_per_head": 0}}})");
    scene.run(5);
    EXPECT_LT(scene.port(0).stock[Good::food], 900);
    EXPECT_NEAR(scene.port(0).stock[Good::food], scene.port(0).stock[Good::precious_metal], 0.1);
}

TEST(Economy, AStockedYardAsksTheBasePriceForAHull) {
    Scene scene(
        R"({"ports": [{"id": 1, "primary": "wood", "secondary": "iron", "workshops": [{"good": "ships"}]}]})");
    scene.run(15);
    EXPECT_NEAR(scene.port(1).price[Good::ships], 1200, 15);
}

TEST(Economy, ScarcityRaisesAPriceAsFarAsTheClampAndNoFarther) {
    Scene scene(
        R"({"ports": [{"id": 0, "stock": {"clothing": 0}}, {"id": 1, "stock": {"clothing": 1500}}]})");
    scene.run(2);
    EXPECT_NEAR(scene.port(0).price[Good::clothing], 30, 0.01);
    EXPECT_NEAR(scene.port(1).price[Good::clothing], 3.3, 0.01);
}

TEST(Economy, AStarvingPortShrinksToAFloorAndSaysWhy) {
    Scene scene(
        R"({"ports": [{"id": 0, "secondary": "iron", "stock": {"food": 50, "grain": 0, "meat": 0}}]})",
        R"({"returns": {"temptation": 0}})");
    scene.run(30);
    EXPECT_EQ(scene.first(EventKind::famine).cause, Cause::no_ships);
    EXPECT_DOUBLE_EQ(scene.port(0).population, 5);
}

TEST(Economy, APortsFoodAccountExplainsTheChangeInItsLarder) {
    Scene scene(R"({"new_ships": [{"home": 0}, {"home": 1}]})");
    scene.run(2.0 + in_days(1));
    const double before = scene.port(0).stock[Good::food];
    scene.run(1);
    double explained = 0;
    for (const float change : scene.port(0).food_account.yesterday) explained += change;
    EXPECT_LT(scene.port(0).food_account.yesterday[Flow::consumed], -50);
    EXPECT_NEAR(scene.port(0).stock[Good::food] - before, explained, 0.01);
}

TEST(Economy, AWorkshopThatCannotBeStaffedRots) {
    const auto condition = [](double people) {
        Scene scene(with(R"({"ports": [{"id": 1, "population": $, "capacity": $,
                                        "workshops": [{"good": "clothing"}, {"good": "weapons"}]}]})",
                         people));
        scene.run(6);
        return scene.port(1).workshops[0].condition;
    };
    EXPECT_DOUBLE_EQ(condition(120), 1);
    EXPECT_LT(condition(10), 0.3);
}

TEST(Contracts, SayWhetherThePurseRanOutOrTheStoresWereFilled) {
    const auto ending = [](double escrow) {
        Scene scene(with(R"({"ports": [{"id": 1, "gold": 50000, "stock": {"iron": 0},
                                        "contract": {"good": "iron", "escrow": $, "until": 99999}}],
                             "new_ships": [{"name": "Wren", "home": 0, "cargo": {"iron": 60}}]})",
                         escrow));
        Port& port = scene.port(1);
        sell_to(scene.world, port, scene.ship("Wren"), Good::iron,
                port.target[Good::iron] * (escrow < 10 ? 0.3 : 1), {});
        return scene.first(EventKind::contract_closed).cause;
    };
    EXPECT_EQ(ending(4), Cause::purse_spent);
    EXPECT_EQ(ending(400), Cause::stocked);
}

constexpr const char* locusts =
    R"({"chance_events": [{"name": "locusts", "mean_days": 1, "lasts_days": 2, "respite_days": 50,
    "trigger": [{"measure": "population", "above": 200}], "effects": [{"stat": "food_crops", "amount": -0.5}],
    "carried_share": $, "passed_share": 1}]})";

TEST(ChanceEvents, OneAddedInTheRulesFileStrikesWhereItsTriggerHoldsAndThenPasses) {
    Scene scene(R"({"ports": [{"id": 1, "population": 300, "capacity": 320}]})", with(locusts, 0));
    const double before = bonus(scene.world, scene.port(1), Stat::food_crops);
    ASSERT_TRUE(scene.run_until(EventKind::chance_event, 2));
    EXPECT_EQ(scene.first(EventKind::chance_event).port->name, "Near");
    EXPECT_DOUBLE_EQ(bonus(scene.world, scene.port(1), Stat::food_crops), before - 0.5);
    scene.run(5);
    EXPECT_EQ(scene.count(EventKind::chance_event), 1);
    EXPECT_EQ(scene.count(EventKind::chance_event_ended), 1);
    EXPECT_DOUBLE_EQ(bonus(scene.world, scene.port(1), Stat::food_crops), before);
}

TEST(ChanceEvents, AContagiousOneTravelsByShip) {
    const auto outbreaks = [](double carried) {
        Scene scene(
            R"({"ports": [{"id": 1, "population": 300, "capacity": 320}], "new_ships": [{"home": 1}, {"home": 0}]})",
            with(locusts, carried));
        scene.run(4);
        return scene.count(EventKind::chance_event);
    };
    EXPECT_EQ(outbreaks(0), 1);
    EXPECT_GT(outbreaks(1), 1);
}

}  // namespace
}  // namespace spindrift::sim
