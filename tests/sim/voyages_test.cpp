#include <algorithm>

#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/ports/opinions.hpp"
#include "sim/mechanics/ships/quay.hpp"
#include "sim/pipeline/intents.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

const Voyage& first_voyage(Scene& scene, const std::string& name) {
    scene.run_until([&] { return !scene.ship(name).voyage.stops.empty(); }, 1);
    return scene.ship(name).voyage;
}

void send(Scene& scene, const std::string& name, OrderedStop stop) {
    const Intent intent = SetVoyage{scene.ship(name).handle.id, {std::move(stop)}};
    ASSERT_FALSE(check(scene.world, intent));
    apply(scene.world, intent);
}

TEST(Voyages, AHungryPortSendsForFoodBeforeAnythingElse) {
    const auto reason = [](double food) {
        Scene scene(with(
            R"({"ports": [{"id": 0, "stock": {"food": $, "wood": 900}}, {"id": 1, "stock": {"food": 1200, "wood": 0}}],
                             "new_ships": [{"name": "Wren", "home": 0}]})",
            food));
        return first_voyage(scene, "Wren").plan.reason;
    };
    EXPECT_EQ(reason(60), Reason::fetch_food);
    EXPECT_NE(reason(600), Reason::fetch_food);
}

TEST(Voyages, ACaptainSailsByWhatHerPortBelievesAndNotByTheTruth) {
    const auto market = [](const char* rumoured) {
        Scene scene(with(R"({"every_port": {"stock": {"luxuries": 0}},
                             "ports": [{"id": 0, "stock": {"luxuries": 900}, "price": {"luxuries": 14},
                                        "book": [{"port": $, "prices": {"food": 64, "luxuries": 190}}]}],
                             "new_ships": [{"name": "Wren", "home": 0}]})",
                         rumoured));
        const auto& deals = first_voyage(scene, "Wren").deals;
        const auto sale = std::ranges::find(deals, Good::luxuries, &Deal::good);
        return sale == deals.end() ? PortId{} : sale->port;
    };
    EXPECT_EQ(market("1"), PortId{1});
    EXPECT_EQ(market("2"), PortId{2});
}

TEST(Voyages, GreedRaisesTheLeastProfitThatACaptainWillSailFor) {
    const auto sails = [](double greed) {
        Scene scene(with(R"({"ports": [{"id": 0, "stock": {"luxuries": 900}, "price": {"luxuries": 14}}],
                             "every_port": {"stock": {"luxuries": 0}},
                             "new_ships": [{"name": "Wren", "home": 0, "captain": {"greed": $, "wanderlust": 0}}]})",
                         greed),
                    R"({"voyages": {"least_profit": 300}})");
        scene.run(0.05);
        return !scene.ship("Wren").voyage.stops.empty();
    };
    EXPECT_TRUE(sails(0));
    EXPECT_FALSE(sails(1));
}

TEST(Voyages, OnlyARestlessCaptainScoutsWhenTradeOffersNothing) {
    const auto scouts = [](double wanderlust) {
        Scene scene(
            with(R"({"new_ships": [{"name": "Wren", "home": 0, "captain": {"wanderlust": $}}]})", wanderlust),
            R"({"voyages": {"least_profit": 99999}})");
        return scene.run_until("Wren", Reason::scout, 2);
    };
    EXPECT_TRUE(scouts(1));
    EXPECT_FALSE(scouts(0));
}

TEST(Voyages, AWellFedPortFeedsAnAllyThatItHearsIsStarving) {
    const auto gives = [](double opinion) {
        Scene scene(with(R"({"ports": [{"id": 1, "stock": {"food": 900}, "book": [{"port": 0, "food": 0}]}],
                             "opinions": [{"port": 1, "of": 0, "value": $}], "new_ships": [{"home": 1}]})",
                         opinion));
        return scene.run_until(EventKind::aid_convoy, 1);
    };
    EXPECT_TRUE(gives(0.6));
    EXPECT_FALSE(gives(0));
}

TEST(Voyages, AnOrderedVoyageIsSailedAndTeachesSeamanshipButNotCommand) {
    Scene scene(
        R"({"new_ships": [{"name": "Wren", "home": 0, "captain": {"seamanship": 0, "command": 0}}]})");
    send(scene, "Wren", {PortId{3}});
    ASSERT_TRUE(scene.run_until([&] { return scene.ship("Wren").captain.voyages == 1; }, 3));
    EXPECT_GT(scene.ship("Wren").captain.seamanship, 0);
    EXPECT_EQ(scene.ship("Wren").captain.command, 0);
}

TEST(Voyages, ARefusedOrderNamesItsFault) {
    Scene scene(
        R"({"new_ships": [{"name": "Wren", "home": 0}, {"name": "Gull", "home": 0, "x": 3000, "y": 2000}]})");
    const ShipId wren = scene.ship("Wren").handle.id;
    const auto code = [&](const SetVoyage& intent) { return check(scene.world, intent).value().code; };
    EXPECT_EQ(code({ShipId{999}, {{PortId{1}}}}), RefusalCode::unknown_ship);
    EXPECT_EQ(code({scene.ship("Gull").handle.id, {{PortId{1}}}}), RefusalCode::not_at_home);
    EXPECT_EQ(code({wren, {}}), RefusalCode::bad_stops);
    EXPECT_EQ(code({wren, {{PortId{1}}, {PortId{1}}}}), RefusalCode::bad_stops);
    EXPECT_EQ(code({wren, {{PortId{4}}}}), RefusalCode::unknown_port);
    EXPECT_EQ(code({wren, {{PortId{1}, {{Good::wood, -1}}}}}), RefusalCode::bad_quantity);
    EXPECT_EQ(code({wren, {{PortId{1}, {{Good::weapons, 5}}}}}), RefusalCode::not_enough_stock);
    EXPECT_EQ(code({wren, {{PortId{1}, {{Good::food, 300}}}}}), RefusalCode::hold_too_small);
}

TEST(Knowledge, APortLearnsAPriceOnlyWhenAShipBringsItAndNeverFromHearsay) {
    Scene scene(
        R"({"ports": [{"id": 1, "book": [{"port": 3, "prices": {"food": 64}}]}], "new_ships": [{"name": "Wren", "home": 0}]})");
    send(scene, "Wren", {PortId{1}});
    ASSERT_TRUE(scene.run_until("Wren", Reason::homeward, 1));
    EXPECT_EQ(find_report(scene.port(0).book, PortId{1}), nullptr);
    ASSERT_TRUE(scene.run_until("Wren", Reason::refitting, 1));
    EXPECT_TRUE(has_prices(*find_report(scene.port(0).book, PortId{1})));
    EXPECT_EQ(find_report(scene.port(0).book, PortId{3}), nullptr);
}

TEST(Knowledge, ALateShipIsGivenUpAndThenWelcomedBack) {
    Scene scene(R"({"new_ships": [{"name": "Wren", "home": 0, "stores": {"food": 30}}]})",
                R"({"knowledge": {"overdue_days": 0, "overdue_factor": 1}})");
    send(scene, "Wren", {PortId{3}});
    scene.ship("Wren").rig = 0;
    ASSERT_TRUE(scene.run_until(EventKind::ship_returned, 8));
    EXPECT_EQ(scene.count(EventKind::ship_overdue), 1);
    EXPECT_EQ(scene.port(0).fleet.size(), 1U);
}

TEST(Knowledge, WordOfAShipFromAConsortPutsOffTheDaySheIsGivenUp) {
    Scene scene(
        R"({"new_ships": [{"name": "Wren", "home": 0, "x": 3000, "y": 3000}, {"name": "Gull", "home": 0}]})");
    const Tick due = scene.port(0).fleet[0].due;
    scene.world.state.tick = days(5);
    arrive(scene.world, scene.ship("Wren"), scene.port(1));
    arrive(scene.world, scene.ship("Gull"), scene.port(1));
    EXPECT_EQ(scene.port(0).fleet[0].due, due);
    arrive(scene.world, scene.ship("Gull"), scene.port(0));
    EXPECT_EQ(scene.port(0).fleet[0].due, days(11));
}

TEST(Fleets, AnOutpostSavesUpAndBuysAHull) {
    Scene scene(R"({"ports": [{"id": 0, "population": 30, "capacity": 32, "gold": 600},
                              {"id": 1, "workshops": [{"good": "ships"}], "stock": {"ships": 3}}],
                    "new_ships": [{"home": 0}]})",
                R"({"fleets": {"beach_gold": 99999}})");
    ASSERT_TRUE(scene.run_until(EventKind::ship_launched, 40));
    EXPECT_EQ(scene.first(EventKind::ship_launched).cause, Cause::bought);
    EXPECT_TRUE(scene.run_until([&] { return scene.port(0).fleet.size() == 2; }, 2));
}

TEST(Fleets, APennilessPortWithNoHullBuildsItsOwn) {
    Scene scene(R"({"every_port": {"gold": 0}})", R"({"fleets": {"beach_days": 3, "beach_gold": 300}})");
    scene.run(3.5);
    EXPECT_EQ(scene.world.derived.hulls[0], 1U);
}

TEST(Victuals, AForeignCrewLeavesATownEnoughForItsPeopleAndItsOwnFleet) {
    const auto left = [](const std::string& own_ships) {
        Scene scene(with(R"({"ports": [{"id": 1, "stock": {"food": 100}}],
                             "new_ships": [$ {"name": "Wren", "home": 0, "moored_at": 1, "gold": 9000}]})",
                         own_ships));
        top_up(scene.world, scene.ship("Wren"), scene.port(1), Good::food, 500);
        return scene.port(1).stock[Good::food];
    };
    EXPECT_NEAR(left(""), 120 * 0.66, 1e-6);
    EXPECT_NEAR(left(R"({"home": 1}, {"home": 1},)"), 120 * 0.66 + 2 * 2.4, 1e-6);
}

TEST(Diplomacy, CompetitorsSettleAsRivalsAndNeverIntoAnEmbargo) {
    Scene scene(
        R"({ "ports": [{"id": 0, "primary": "meat", "secondary": "wood"}],
                    "opinions": [{"port": 0, "of": 3, "value": -0.9}]})");
    EXPECT_EQ(stance_toward(scene.world, scene.port(0), PortId{3}), Stance::embargo);
    scene.run(90);
    EXPECT_EQ(scene.count(EventKind::embargo_lifted), 1);
    EXPECT_EQ(stance_toward(scene.world, scene.port(0), PortId{3}), Stance::rival);
}

TEST(Diplomacy, ABetrayedPortLearnsOfItOnlyWhenItsShipComesHomeRefused) {
    Scene scene(R"({"opinions": [{"port": 0, "of": 1, "value": 0.8}, {"port": 1, "of": 0, "value": -0.9}],
                    "new_ships": [{"name": "Wren", "home": 0}]})");
    send(scene, "Wren", {PortId{1}, {{Good::wood, 10}}});
    ASSERT_TRUE(scene.run_until(EventKind::turned_away, 1));
    EXPECT_EQ(stance_toward(scene.world, scene.port(0), PortId{1}), Stance::ally);
    ASSERT_TRUE(scene.run_until(EventKind::embargo, 1));
    EXPECT_EQ(scene.first(EventKind::embargo).port->name, "Home");
}

}  // namespace
}  // namespace spindrift::sim
