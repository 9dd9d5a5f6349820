// What bounds piracy: what it is believed to pay, and how its prey answers.
#include "sim/mechanics/combat/blockades.hpp"
#include "sim/mechanics/knowledge/rumours.hpp"
#include "sim/mechanics/ships/flight.hpp"
#include "sim/mechanics/ships/voyages.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

const std::string rich_pickings = R"({"raider_days": 0.2, "robberies": 1, "loot": 2000})";
const std::string crowded_waters = R"({"raider_days": 50, "robberies": 250, "loot": 500000})";
const std::string gallows = R"({"raider_days": 50, "losses": 25})";

TEST(Piracy, ACaptainTurnsOnlyIfSheHasHeardThatItPaysAndHasRoom) {
    const auto turns = [](const std::string& rumour) {
        Scene scene(
            with(R"({"new_ships": [{"home": 0, "x": 5000, "y": 500, "stores": {"food": 9}, "rumour": $,
                                            "captain": {"boldness": 1, "greed": 1}}]})",
                 rumour),
            R"({"crews": {"rogue_per_day": 60}})");
        return scene.run_until(EventKind::turned_pirate, 0.3);
    };
    EXPECT_TRUE(turns(rich_pickings));
    EXPECT_FALSE(turns(R"({"raider_days": 0.2, "losses": 1})"));
    EXPECT_FALSE(turns(crowded_waters));
}

TEST(Piracy, APirateWhoFindsThatItDoesNotPayTakesAPardon) {
    const auto pardoned = [](const std::string& rumour) {
        Scene scene(with(
            R"({"new_ships": [{"name": "Shark", "role": "pirate", "x": 3000, "y": 1000, "stores": {"food": 20}, "rumour": $}]})",
            rumour));
        return scene.run_until(EventKind::pardoned, 1) && scene.ship("Shark").home == PortId{1};
    };
    EXPECT_TRUE(pardoned(gallows));
    EXPECT_FALSE(pardoned(crowded_waters));
}

TEST(Piracy, OnlyAHavensOwnRaidersStandByIt) {
    const auto reason = [](const std::string& home) {
        Scene scene(with(R"({"ports": [{"id": 3, "ruler": {"kind": "pirate_lord"}}], "new_ships": [
            {"name": "Shark", "role": "pirate", "home": $, "x": 4200, "y": 3000, "captain": {"boldness": 0},
             "stores": {"food": 20, "weapons": 10}, "book": [{"port": 3, "haven": true, "food": 40}]},
            {"role": "privateer", "hull_class": "galleon", "home": 0, "x": 4200, "y": 2600,
             "stores": {"food": 20, "weapons": 34}}]})",
                         home));
        scene.run(0.01);
        return scene.ship("Shark").decision.reason;
    };
    EXPECT_EQ(reason("3"), Reason::shadow_besieger);
    EXPECT_EQ(reason("null"), Reason::flee_hunter);
}

TEST(Piracy, RumourIsSharedAndNeverMultiplied) {
    const Rules rules = default_rules();
    Rumour ship{.robberies = 1};
    Rumour port;
    for (int call = 0; call < 50; ++call) swap_rumours(rules, ship, port);
    EXPECT_NEAR(port.robberies, 0.5, 0.001);
    EXPECT_NEAR(ship.robberies + port.robberies, 1, 1e-9);
}

TEST(Prey, AWaryCaptainMountsMoreGuns) {
    const auto mounted = [](const std::string& rumour) {
        Scene scene(with(
            R"({"ports": [{"id": 0, "stock": {"weapons": 90}}], "new_ships": [{"name": "Wren", "hull_class": "brig", "home": 0, "rumour": $}]})",
            rumour));
        begin_voyage(scene.world, scene.ship("Wren"), {.stops = {{PortId{1}}}}, 0, 0);
        return scene.ship("Wren").stores[Good::weapons];
    };
    EXPECT_EQ(mounted("{}"), 2);
    EXPECT_GT(mounted(crowded_waters), 21);
}

TEST(Prey, WaryShipsBoundForOnePortKeepCompany) {
    const auto lead = [](const std::string& rumour) {
        Scene scene(with(R"({"new_ships": [
            {"name": "Wren", "hull_class": "sloop", "home": 0, "x": 5500, "y": 500, "stores": {"food": 9}, "rumour": $},
            {"name": "Ox", "hull_class": "galleon", "home": 0, "x": 5500, "y": 600, "stores": {"food": 9}, "rumour": $}]})",
                         rumour));
        scene.run(0.35);
        return distance(scene.world.position(scene.ship("Wren")), scene.world.position(scene.ship("Ox")));
    };
    EXPECT_GT(lead("{}"), 700);
    EXPECT_LT(lead(rich_pickings), 400);
}

TEST(Prey, OnlyTheBoldestRunABlockade) {
    const auto calls = [](double boldness) {
        Scene scene(
            with(R"({"new_ships": [{"name": "Wren", "home": 0, "captain": {"boldness": $}}]})", boldness));
        scene.port(2).blockaded_until = days(9);
        begin_voyage(scene.world, scene.ship("Wren"), {.stops = {{PortId{2}}}}, 0, 0);
        EXPECT_TRUE(scene.run_until([&] { return scene.ship("Wren").voyage.next_stop == 1; }, 1));
        return scene.ship("Wren").voyage.stops[0].given_up != Setback::blockade;
    };
    EXPECT_TRUE(calls(1));
    EXPECT_FALSE(calls(0.5));
}

TEST(Flight, IsFromEveryEnemyInSightAndNeverOffTheChart) {
    const auto mark = [](const std::string& ships) {
        Scene scene(R"({"new_ships": [)" + ships + "]}");
        return flight_mark(scene.world, scene.ship("Wren"), scene.ship("Shark")) -
               scene.world.position(scene.ship("Wren"));
    };
    const std::string pair =
        R"({"name": "Wren", "home": 0, "x": 3500, "y": 2000}, {"name": "Shark", "role": "pirate", "x": 3200, "y": 2000})";
    EXPECT_GT(mark(pair).x, 599);
    EXPECT_GT(magnitude(mark(pair + R"(, {"role": "pirate", "x": 3900, "y": 2000})").y), 500);
    const Vec2 along_edge = mark(R"({"name": "Wren", "role": "pirate", "x": 3500, "y": 30},
                                    {"name": "Shark", "role": "privateer", "home": 0, "x": 3500, "y": 300})");
    EXPECT_GE(along_edge.y, -30);
    EXPECT_GT(magnitude(along_edge.x), 590);
}

constexpr const char* failed_town =
    R"({"id": 1, "failing_days": 9, "lawlessness": 1, "prosperity": 0, "gold": 0, "grievance": 1,
    "ruler": {"skill": 0, "integrity": 0}, "stock": {"ale": 0, "luxuries": 0})";

TEST(Havens, ATownFallsOnlyIfItExpectsAShareOfTheLootWorthHaving) {
    const auto falls = [](const std::string& more) {
        Scene scene(std::string(R"({"ports": [)") + failed_town + more + "}]}");
        return scene.run_until(EventKind::haven_fell, 1.1);
    };
    EXPECT_TRUE(falls(""));
    EXPECT_FALSE(falls(R"(, "rumour": )" + gallows));
    EXPECT_FALSE(falls(
        R"(, "book": [{"port": 0, "haven": true}, {"port": 2, "haven": true}, {"port": 3, "haven": true}])"));
}

TEST(Havens, OneKeepsTheFleetThatItFallsWithAtHomeOrAway) {
    Scene scene(
        std::string(R"({"ports": [)") + failed_town + R"(}], "new_ships": [{"home": 1, "hull": 0.01},
        {"home": 1, "x": 5800, "y": 300, "rig": 0.45, "stores": {"food": 9}, "captain": {"boldness": 0.5, "greed": 0.5}}]})",
        R"({"sailing": {"dock_repair_per_day": 0.1}, "hulls": {"brig": {"speed": 60}, "sloop": {"speed": 60}}})");
    ASSERT_TRUE(scene.run_until(EventKind::haven_fell, 1.1));
    EXPECT_EQ(scene.count(EventKind::turned_pirate), 1);
    EXPECT_TRUE(scene.run_until([&] { return scene.count(EventKind::turned_pirate) == 2; }, 3));
    for (const Ship& ship : scene.world.state.ships) EXPECT_EQ(ship.home, PortId{1});
}

}  // namespace
}  // namespace spindrift::sim
