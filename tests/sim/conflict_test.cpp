
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* far_is_a_haven =
    R"({"id": 3, "ruler": {"kind": "pirate_lord", "cunning": 1, "agenda": "fortress"}, "stock": {"weapons": 200}})";

TEST(Pirates, ATimidOneRunsFromAHunterThatABoldOneTurnsOn) {
    const auto choice = [](double boldness) {
        Scene scene(with(R"({"new_ships": [
            {"name": "Shark", "role": "pirate", "hull_class": "brig", "x": 3500, "y": 2000, "stores": {"food": 20, "weapons": 22}, "captain": {"boldness": $}},
            {"role": "privateer", "hull_class": "brig", "home": 0, "x": 3900, "y": 2000, "stores": {"food": 20, "weapons": 16}}]})",
                         boldness));
        scene.run(0.01);
        return scene.ship("Shark").decision.reason;
    };
    EXPECT_EQ(choice(0.3), Reason::flee_hunter);
    EXPECT_EQ(choice(1), Reason::turn_on_hunter);
}

TEST(Pirates, APackTurnsOnAHunterThatOneAloneWouldFlee) {
    const auto choice = [](const std::string& consort) {
        Scene scene(with(R"({"new_ships": [$ $
            {"name": "Shark", "role": "pirate", "x": 3500, "y": 2000, "stores": {"food": 20, "weapons": 10}},
            {"role": "privateer", "hull_class": "brig", "home": 0, "x": 3900, "y": 2000, "stores": {"food": 20, "weapons": 16}}]})",
                         consort));
        scene.run(0.01);
        return scene.ship("Shark").decision.reason;
    };
    EXPECT_EQ(choice(""), Reason::flee_hunter);
    EXPECT_EQ(choice(R"({"role": "pirate", "x": 3400, "y": 2200, "stores": {"food": 20, "weapons": 10}},)"),
              Reason::turn_on_hunter);
}

TEST(Pirates, AHungryOneRaidsANearPortRatherThanSailForAFarHaven) {
    const auto choice = [](const char* position) {
        Scene scene(with(std::string(R"({"ports": [)") + far_is_a_haven +
                             R"(], "new_ships": [{"name": "Shark", "role": "pirate", $,
            "stores": {"food": 2, "weapons": 10}, "captain": {"boldness": 0.8}, "book": [{"port": 3, "haven": true, "food": 40}]}]})",
                         position));
        scene.run(0.01);
        return scene.ship("Shark").decision.reason;
    };
    EXPECT_EQ(choice(R"("x": 1500, "y": 1400)"), Reason::raid_port);
    EXPECT_EQ(choice(R"("x": 4200, "y": 3000)"), Reason::resupply);
}

TEST(Pirates, ARaidCostsThePortAndPutsAPriceOnTheRaider) {
    Scene scene(
        R"({"new_ships": [{"name": "Shark", "role": "pirate", "x": 1400, "y": 1300, "stores": {"weapons": 10}}]})");
    ASSERT_TRUE(scene.run_until(EventKind::raid, 0.5));
    EXPECT_NEAR(scene.first(EventKind::raid).gold, 0.14 * 3000, 20);
    EXPECT_DOUBLE_EQ(scene.ship("Shark").bounty, 200);
    EXPECT_NEAR(scene.port(0).danger, 0.5, 0.01);
}

constexpr const char* ambush = R"({"new_ships": [{"home": 0},
    {"name": "Wren", "hull_class": "galleon", "home": 0, "x": 4400, "y": 600, "gold": 500, "cargo": {"luxuries": 40}, "stores": {"food": 9}},
    {"name": "Shark", "role": "pirate", "hull_class": "brig", "x": 4200, "y": 600, "stores": {"food": 20, "weapons": 22}}]})";

TEST(Pirates, APlunderIsUnknownAshoreUntilTheVictimReportsIt) {
    Scene scene(ambush, R"({"combat": {"prize_odds": 0, "scuttle_odds": 0}})");
    ASSERT_TRUE(scene.run_until(EventKind::plunder, 0.5));
    EXPECT_DOUBLE_EQ(scene.ship("Shark").gold, 500);
    EXPECT_DOUBLE_EQ(scene.ship("Shark").cargo[Good::luxuries], 40);
    EXPECT_DOUBLE_EQ(scene.ship("Shark").bounty, 0);
    EXPECT_TRUE(scene.run_until(EventKind::bounty_posted, 4));
}

TEST(Pirates, APortGivesUpACapturedShipAndReplacesHer) {
    const char* rules =
        R"({"combat": {"prize_odds": 1}, "returns": {"prize_crews": 1}, "piracy": {"prey_range": 300}})";
    Scene scene(ambush, rules);
    // Whether a prize is kept is a matter of luck.
    for (std::uint64_t seed = 2; !scene.run_until(EventKind::prize_taken, 0.5); ++seed) {
        ASSERT_LT(seed, 20U);
        scene = Scene(ambush, rules, seed);
    }
    EXPECT_EQ(scene.world.derived.hulls[0], 1U);
    EXPECT_EQ(scene.port(0).fleet.size(), 2U);
    ASSERT_TRUE(scene.run_until(EventKind::ship_overdue, 10));
    EXPECT_EQ(scene.first(EventKind::ship_overdue).ship->name, "Wren");
    EXPECT_TRUE(scene.run_until([&] { return scene.port(0).launch_due != 0; }, 1));
}

TEST(Pirates, AHavenBuildsRaidersOnlyWhileItBelievesThatTheyPay) {
    const auto builds = [](double losses) {
        Scene scene(with(
            std::string(
                R"({"every_port": {"stock": {"wood": 99, "iron": 99}, "rumour": {"losses": $}}, "ports": [)") +
                far_is_a_haven + "]}",
            losses));
        return scene.run_until(EventKind::ship_launched, 1.1);
    };
    EXPECT_TRUE(builds(0));
    EXPECT_FALSE(builds(5));
}

TEST(Merchants, GiveUpABoltHoleThatARaiderCutsOff) {
    Scene scene(
        R"({"new_ships": [{"name": "Wren", "hull_class": "galleon", "home": 2, "x": 1650, "y": 1000, "stores": {"food": 9}},
                                  {"name": "Shark", "role": "pirate", "x": 1650, "y": 1400, "stores": {"food": 20, "weapons": 10}}]})");
    ASSERT_TRUE(scene.run_until("Wren", Reason::evade_raider, 0.1));
    EXPECT_EQ(scene.ship("Wren").decision.port, PortId{1});
    scene.world.state.motions[scene.ship("Shark").handle.slot] = {.position = {2000, 1000}};
    scene.run(0.02);
    EXPECT_EQ(scene.ship("Wren").decision.port, PortId{0});
}

TEST(Navy, AHurtPortCommissionsAPrivateerIfItsCaptainsHaveHeardOfRaidersEnough) {
    const auto commissions = [](double danger, double raider_days) {
        const std::string captain = with(R"({"home": 0, "rumour": {"raider_days": $}})", raider_days);
        Scene scene(
            with(R"({"ports": [{"id": 0, "danger": $, "stock": {"weapons": 60}}], )", danger) +
                with(R"("new_ships": [$, $]})", captain),
            R"({"navy": {"resolve_per_day": 60}, "voyages": {"least_profit": 99999, "scouting": 0}})");
        return scene.run_until(EventKind::privateer_commissioned, 1);
    };
    EXPECT_TRUE(commissions(0.8, 3));
    EXPECT_FALSE(commissions(0, 3));
    EXPECT_FALSE(commissions(0.8, 0.1));
}

TEST(Navy, APrivateerSinksAPirateAndIsPaidTheBounty) {
    Scene scene(
        R"({"new_ships": [{"role": "pirate", "x": 3500, "y": 2000, "rig": 0.1, "bounty": 300, "stores": {"food": 20}},
        {"name": "Hound", "role": "privateer", "hull_class": "brig", "home": 0, "x": 3900, "y": 2000, "stores": {"food": 20, "weapons": 22}}]})");
    ASSERT_TRUE(scene.run_until(EventKind::bounty_paid, 0.5));
    EXPECT_DOUBLE_EQ(scene.ship("Hound").gold, 300);
    EXPECT_EQ(scene.world.derived.afloat[Role::pirate], 0U);
}

TEST(Navy, APrivateerGoingHomeSailsRoundTheLandInHerWay) {
    Scene scene(
        R"({"new_ships": [{"name": "Hound", "role": "privateer", "home": 0, "x": 2800, "y": 1000, "commission_until": 1, "stores": {"food": 20}}]})");
    EXPECT_TRUE(scene.run_until(
        [&] {
            EXPECT_FALSE(on_land(scene.world, scene.world.position(scene.ship("Hound"))));
            return scene.ship("Hound").role == Role::merchant;
        },
        1));
}

TEST(Navy, APrivateerWearsDownEvenAFortress) {
    Scene scene(
        std::string(R"({"ports": [)") + far_is_a_haven +
            R"(, {"id": 2, "book": [{"port": 3, "haven": true}]}],
        "new_ships": [{"role": "privateer", "hull_class": "brig", "home": 2}]})",
        R"({"navy": {"threat_range": 5000}, "havens": {"most_raiders": 0, "breach_per_day": 0.2, "terms_per_day": 0}})");
    ASSERT_TRUE(scene.run_until(EventKind::haven_redeemed, 20));
    EXPECT_FALSE(scene.port(3).is_haven());
    EXPECT_LE(scene.port(3).grievance, 0.25);
}

}  // namespace
}  // namespace spindrift::sim
