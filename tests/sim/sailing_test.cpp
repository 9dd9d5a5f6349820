
#include "sim/systems/sailing/sailing.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

// Only the mover runs, so no captain changes her mind.
void sail(Scene& scene, int ticks, const std::function<void()>& look = [] {}) {
    for (; ticks > 0; --ticks, ++scene.world.state.tick) {
        steer_ships(scene.world);
        move_ships(scene.world);
        look();
    }
}

void steer(Scene& scene, const std::string& name, Vec2 point) {
    give_order(scene.world, scene.ship(name), {Cruising{point}});
}

TEST(Sailing, EveryFlagRoundsAnIslandByTheSameTrack) {
    const auto track = [](const char* role) {
        Scene scene(with(R"({"new_ships": [{"name": "Wren", "role": "$", "home": 0, "x": 2700, "y": 1000,
                                            "captain": {"seamanship": 0}}]})",
                         role),
                    R"({"sailing": {"pirate_speed": 1, "privateer_speed": 1}})");
        steer(scene, "Wren", {1600, 1000});
        std::vector<Vec2> points;
        sail(scene, 300, [&] { points.push_back(scene.world.position(scene.ship("Wren"))); });
        for (const Vec2 point : points)
            EXPECT_GT(distance(point, {2200, 1000}), scene.world.island(PortId{1}).shore);
        EXPECT_LT(distance(points.back(), {1600, 1000}), 1);
        return points;
    };
    const auto merchant = track("merchant");
    EXPECT_TRUE(merchant == track("pirate"));
    EXPECT_TRUE(merchant == track("privateer"));
}

TEST(Sailing, AHeadwindSlowsANoviceMoreThanAMasterAndBothTack) {
    const auto made_good = [](double seamanship) {
        Scene scene(with(R"({"weather": {"wind": {"x": -0.8, "y": 0}},
                             "new_ships": [{"name": "Wren", "home": 0, "x": 2000, "y": 2200, "captain": {"seamanship": $}}]})",
                         seamanship));
        steer(scene, "Wren", {5500, 2200});
        double widest = 0;
        sail(scene, 300,
             [&] { widest = greater(widest, magnitude(scene.world.position(scene.ship("Wren")).y - 2200)); });
        EXPECT_GT(widest, 100);
        return scene.world.position(scene.ship("Wren")).x - 2000;
    };
    EXPECT_GT(made_good(0), 600);
    EXPECT_GT(made_good(1), made_good(0) * 1.2);
}

TEST(Sailing, ShipsMeetingHeadOnEachTurnToStarboard) {
    Scene scene(R"({"new_ships": [{"name": "Wren", "home": 0, "x": 3000, "y": 2200},
                                  {"name": "Gull", "home": 0, "x": 3800, "y": 2200, "heading": {"x": -1, "y": 0}}]})");
    steer(scene, "Wren", {4500, 2200});
    steer(scene, "Gull", {2300, 2200});
    double nearest = 1000;
    sail(scene, 75, [&] {
        nearest = lesser(nearest, distance(scene.world.position(scene.ship("Wren")),
                                           scene.world.position(scene.ship("Gull"))));
    });
    EXPECT_GT(scene.world.position(scene.ship("Wren")).y, 2205);
    EXPECT_LT(scene.world.position(scene.ship("Gull")).y, 2195);
    EXPECT_GT(nearest, 15);
}

TEST(Sailing, AShipGivesWayByTheSpeedThatHerFlagReallyGivesHer) {
    const auto sheer = [](const char* role) {
        Scene scene(with(R"({"new_ships": [{"name": "Wren", "role": "$", "home": 0, "x": 3000, "y": 2200},
                                           {"name": "Gull", "home": 0, "x": 3070, "y": 2200}]})",
                         role));
        for (const char* name : {"Wren", "Gull"}) steer(scene, name, {5500, 2200});
        sail(scene, 10);
        const double before = scene.world.position(scene.ship("Wren")).y;
        double widest = 0;
        sail(scene, 100,
             [&] { widest = greater(widest, scene.world.position(scene.ship("Wren")).y - before); });
        return widest;
    };
    EXPECT_GT(sheer("privateer"), sheer("merchant") + 5);
}

TEST(Storms, AreNamedInTheDecisionAndTheEventOfAShipThatTheyDrive) {
    Scene scene(
        R"({"weather": {"storms": [{"name": "Ada", "position": {"x": 3000, "y": 2000}, "radius": 2000, "until": 2400}]},
                    "new_ships": [{"name": "Wren", "home": 0, "x": 3000, "y": 2000, "stores": {"food": 9}}]})",
        R"({"weather": {"adrift_per_day": 60, "knockdowns_per_day": 0}})");
    const Subject ada = subject_of(scene.world.state.weather.storms.at(0));
    ASSERT_TRUE(scene.run_until("Wren", Reason::storm_driven, 1));
    EXPECT_EQ(scene.ship("Wren").decision.other, ada);
    EXPECT_EQ(scene.first(EventKind::blown_adrift).others.at(0).subject, ada);
}

TEST(Storms, NeverTakeAPortsLastShip) {
    const auto survivors = [](const std::string& consort) {
        Scene scene(
            with(
                R"({"weather": {"storms": [{"name": "Ada", "position": {"x": 4000, "y": 1500}, "radius": 1500, "born": 0, "until": 600}]},
                             "new_ships": [$ {"home": 0, "x": 4500, "y": 1500, "hull": 0.1, "rig": 0.1, "stores": {"food": 9}}]})",
                consort),
            R"({"weather": {"storm_hull_per_day": 5, "knockdowns_per_day": 60}})");
        scene.run(0.4);
        EXPECT_EQ(scene.count(EventKind::ship_lost), consort.empty() ? 0 : 1);
        return scene.world.derived.hulls[0];
    };
    EXPECT_EQ(survivors(""), 1U);
    EXPECT_EQ(survivors(R"({"home": 0, "x": 4500, "y": 1700, "hull": 0.1, "rig": 0.1},)"), 1U);
}

TEST(Repair, AStrandedShipPatchesHerselfButOnlyHomeMakesHerWhole) {
    Scene scene(
        R"({"new_ships": [{"name": "Wren", "home": 0, "x": 4500, "y": 1200, "hull": 0.2, "hull_soundness": 0.6,
                                   "stores": {"food": 20, "wood": 9}}]})");
    ASSERT_TRUE(scene.run_until(EventKind::hove_to, 0.1));
    ASSERT_TRUE(scene.run_until("Wren", Reason::homeward, 2));
    EXPECT_NEAR(scene.ship("Wren").hull, 0.6, 0.04);
    EXPECT_TRUE(scene.run_until([&] { return scene.ship("Wren").hull > 0.8; }, 2));
}

TEST(Repair, OnlyAFriendStopsToHelpAShipInDistress) {
    const auto helped = [](const char* friends) {
        Scene scene(with(R"({"new_ships": [{"home": 0, "x": 4000, "y": 1500, "rig": 0, "stores": {"food": 9}},
                                           {"home": 2, "x": 4600, "y": 1200, "friends": [$], "stores": {"food": 9, "fiber": 6}}]})",
                         friends));
        return scene.run_until(EventKind::aid_at_sea, 0.5);
    };
    EXPECT_TRUE(helped("0"));
    EXPECT_FALSE(helped(""));
}

// Dismasted, far from any port and with nothing to eat.
constexpr const char* castaways =
    R"({"new_ships": [{"name": "Wren", "home": 0, "x": 5700, "y": 100, "rig": 0, "captain": {"command": $}}]})";

TEST(Crews, RiseBeforeTheyStarveHoweverWellTheyAreLed) {
    Scene scene(with(castaways, 1),
                R"({"sailing": {"bare_poles": 0.05}, "crews": {"command_grace_days": 50}})");
    ASSERT_TRUE(scene.run_until(EventKind::ship_lost, 6));
    EXPECT_EQ(scene.first(EventKind::ship_lost).cause, Cause::starved);
    EXPECT_EQ(scene.first(EventKind::mutiny).cause, Cause::hunger);
}

TEST(Crews, ACaptainWhoQuellsAMutinyGainsInCommand) {
    Scene scene(with(castaways, 0.2), R"({"sailing": {"bare_poles": 0.05}, "crews": {"quell_odds": 1}})");
    ASSERT_TRUE(scene.run_until(EventKind::mutiny_quelled, 3));
    EXPECT_GT(scene.ship("Wren").captain.command, 0.25);
}

TEST(Crews, OnlyABoldAndGreedyCaptainTurnsPirateUnforced) {
    const auto turns = [](double traits) {
        Scene scene(
            with(
                R"({"new_ships": [{"home": 0, "x": 5000, "y": 500, "stores": {"food": 9}, "captain": {"boldness": $, "greed": $}}]})",
                traits),
            R"({"crews": {"rogue_per_day": 60}})");
        return scene.run_until(EventKind::turned_pirate, 0.4);
    };
    EXPECT_TRUE(turns(1));
    EXPECT_FALSE(turns(0.5));
}

}  // namespace
}  // namespace spindrift::sim
