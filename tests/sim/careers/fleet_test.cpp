// Hulls, refits, prizes and ships on routes.
#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/systems/players/chandlery.hpp"
#include "tests/sim/career.hpp"
#include "tests/sim/purser.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* a_sloop_for_her_fleet =
    R"({"kind": "buy_hull", "hull_class": "sloop", "for_fleet": true})";
constexpr const char* on_the_wood_run =
    R"({"kind": "set_route", "consort": "consort", "purse": 200, "stops": [
    {"port": "Home", "buy": [{"good": "wood", "quantity": 30}]}, {"port": "Near", "sell": [{"good": "wood", "quantity": 30}]}]})";

TEST(Hulls, SheMovesIntoOneFromTheYardsStockWithAllThatSheHad) {
    Career scene;
    scene.does(R"({"kind": "buy", "good": "wood"})");
    const ShipHandle sloop = scene.own().handle;
    const double purse = scene.own().gold;
    scene.does(R"("buy_hull")");
    EXPECT_FALSE(scene.world.afloat(sloop));
    EXPECT_EQ(scene.own().hull_class, HullClass::brig);
    EXPECT_EQ(scene.own().captain.name, "Anne");
    EXPECT_EQ(scene.own().cargo[Good::wood], 64);
    EXPECT_NEAR(purse - scene.own().gold, 1260 + scene.world.rules.owners.brig_outfit, 1e-6);
    EXPECT_EQ(scene.port(0).stock[Good::ships], 2);
    scene.sails_to("Near");
    EXPECT_EQ(scene.player().ships_lost, 0U);
    EXPECT_GT(scene.first(EventKind::crew_paid).gold, 0) << "a brig's crew has wages";
    Purser().audit(scene.world);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Hulls, EachRefitCostsMoreAndNewSailsMakeHerFaster) {
    Career scene;
    const double speed = best_speed(scene.world.rules, scene.own());
    scene.does(R"("refit")");
    const double first = rich_purse - scene.own().gold;
    scene.does(R"("refit")");
    EXPECT_NEAR(rich_purse - scene.own().gold, 4 * first, 1e-6);
    EXPECT_NEAR(best_speed(scene.world.rules, scene.own()), 1.08 * speed, 1e-3);
}

TEST(Fleets, EachShipCostsMoreToBuyAndToMan) {
    Career scene;
    scene.does(a_sloop_for_her_fleet);
    const double price = rich_purse - scene.own().gold;
    const double wages = wages_of({scene.world, scene.player(), scene.consort()});
    scene.does(a_sloop_for_her_fleet);
    EXPECT_GT(rich_purse - scene.own().gold, 2 * price + 100);
    EXPECT_GT(wages_of({scene.world, scene.player(), scene.consort()}), wages);
}

TEST(Fleets, AHiredCaptainSailsHerRoundAndBanksWhatSheClearsWhileHerOwnerIsLaidUp) {
    Career scene;
    scene.does(std::string(a_sloop_for_her_fleet) + "," + on_the_wood_run + R"(, "lay_up")");
    EXPECT_EQ(scene.consort().gold, 200);
    scene.run(3);
    EXPECT_GE(scene.count(EventKind::cargo_sold), 2);
    EXPECT_GT(scene.at_home().deposit, 0);
    EXPECT_LT(scene.player().absence->lines[AccountHeading::crews], 0);
    EXPECT_NEAR(unaccounted(scene.world, scene.player()), 0, 1e-6);
    EXPECT_TRUE(scene.player().laid_up);

    scene.does(R"({"kind": "set_route", "consort": "consort", "stops": [{"port": "Far"}]}, 2)");
    EXPECT_EQ(port_of(scene.world, scene.consort()), PortId{3});
    EXPECT_TRUE(scene.player().fleet.at(0).route.empty());
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Fleets, SheChangesShipsAndSellsOneButTheBackersSloopFetchesNothing) {
    Career scene;
    scene.does(R"({"kind": "buy_hull", "for_fleet": true}, {"kind": "shift_flag", "consort": "consort"})");
    EXPECT_EQ(scene.own().hull_class, HullClass::brig);
    const double purse = scene.own().gold;
    scene.does(R"({"kind": "sell_hull", "consort": "consort"})");
    EXPECT_EQ(scene.own().gold, purse);

    scene.does(std::string(a_sloop_for_her_fleet) + R"(, {"kind": "sell_hull", "consort": "consort"})");
    EXPECT_NEAR(purse - scene.own().gold, (756 + scene.world.rules.owners.sloop_outfit) / 2, 1e-6);
    EXPECT_TRUE(scene.player().fleet.empty());
    Purser().audit(scene.world);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Fleets, OneThatTurnsPirateIsLostWithHerPurseAndIsClaimedFor) {
    Career scene;
    scene.does(std::string(a_sloop_for_her_fleet) + "," + on_the_wood_run +
               R"(, {"kind": "insure", "consort": "consort"}, "lay_up")");
    Ship& consort = scene.consort();
    raise_black_flag(scene.world, consort, false);
    ASSERT_TRUE(scene.run_until(EventKind::claim_paid, 0.1));
    EXPECT_FALSE(consort.player);
    EXPECT_EQ(scene.player().absence->lines[AccountHeading::lost_with_ships], -200);
    EXPECT_NEAR(unaccounted(scene.world, scene.player()), 0, 1e-6);
}

// She turns pirate off Home, and boards a merchant that has stopped there to mend and knows of the haven.
Career after_a_boarding(const std::string& keep_prizes) {
    Career scene(
        {.scenario = R"("new_ships": [{"name": "Wren", "home": 3, "hull_class": "brig", "x": 1500, "y": 2000,
        "rig": 0.05, "stores": {"food": 40, "fiber": 8}, "book": [{"port": 2, "haven": true}]}, {"home": 3, "moored_at": 3}])",
         .rules = R"("combat": {"prize_odds": 0, "scuttle_odds": 0})"});
    scene.does(with(R"({"kind": "set_standing_orders", "keep_prizes": $},
        {"kind": "sail_to", "point": {"x": 1400, "y": 1700}}, 0.12, "raise_black_flag",
        {"kind": "attack", "target": "Wren"}, {"until": "plunder"})",
                    keep_prizes));
    return scene;
}

TEST(Prizes, OneIsKeptOnlyIfSheSaysSoAndIsSoldInAHaven) {
    EXPECT_TRUE(after_a_boarding("false").player().fleet.empty());
    Career scene = after_a_boarding("true");
    ASSERT_EQ(scene.player().fleet.size(), 1U);
    EXPECT_GT(scene.player().infamy, 0);
    ASSERT_TRUE(scene.run_until([&] { return port_of(scene.world, scene.consort()) == PortId{2}; }, 4));
    scene.does(R"({"kind": "sell_hull", "consort": "consort"})");
    EXPECT_GT(holding_in(scene.player(), PortId{2}).deposit, 300);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Prizes, APrivateerBringsInAPirateThatSheHasBeatenAndMakesHerName) {
    Career scene(
        {.scenario = R"("new_ships": [{"name": "Shark", "role": "pirate", "x": 1700, "y": 1500, "hull": 0.05,
        "rig": 0.05, "gold": 70, "stores": {"food": 40}}])",
         .rules = R"("combat": {"prize_odds": 1})"});
    scene.does(R"({"kind": "set_standing_orders", "keep_prizes": true}, "take_commission",
        {"kind": "sail_to", "point": {"x": 1600, "y": 1400}}, 0.08, {"kind": "attack", "target": "Shark"}, {"until": "prize_kept"})");
    EXPECT_EQ(scene.consort().role, Role::merchant);
    EXPECT_EQ(name_with(scene.player(), scene.realm().id), scene.world.rules.careers.victory_name);
    EXPECT_TRUE(scene.run_until([&] { return static_cast<bool>(port_of(scene.world, scene.consort())); }, 4));
    EXPECT_EQ(audit(scene.world), "");
}

}  // namespace
}  // namespace spindrift::sim
