#include "sim/lanes/waters.hpp"
#include "sim/mechanics/ships/orders.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

constexpr PortId far{3};

TEST(Lanes, ACautiousMerchantKeepsToThemWhereABoldOneCutsAcross) {
    const auto share_on_lane = [](double boldness) {
        // The lanes from South to Far go round by this pin.
        Scene scene(with(R"({"lanes": {"pins": [{"x": 3000, "y": 4100}], "links": [
                {"from": {"port": 2}, "to": {"pin": 0}}, {"from": {"pin": 0}, "to": {"port": 3}}]},
            "new_ships": [{"name": "Wren", "home": 2, "stores": {"food": 20}, "captain": {"boldness": $}}]})",
                         boldness));
        Ship& ship = scene.ship("Wren");
        give_order(scene.world, ship, {Sailing{far}});
        double substeps = 0;
        double on_lanes = 0;
        const auto arrived = [&] {
            ++substeps;
            on_lanes += on_lane(scene.world, scene.world.position(ship)) ? 1 : 0;
            return scene.world.helm(ship).moored;
        };
        EXPECT_TRUE(scene.run_until(arrived, 2));
        EXPECT_EQ(scene.world.helm(ship).harbour, far);
        EXPECT_TRUE(ship.course.waypoints.empty());
        return on_lanes / substeps;
    };
    EXPECT_GT(share_on_lane(0.1), 0.75);
    EXPECT_LT(share_on_lane(0.9), 0.4);
}

TEST(Lanes, AnOrderForElsewhereEndsACourse) {
    Scene scene(R"({"new_ships": [{"name": "Wren", "home": 0, "captain": {"boldness": 0}}]})");
    Ship& ship = scene.ship("Wren");
    give_order(scene.world, ship, {Sailing{far}});
    ASSERT_TRUE(scene.world.helm(ship).on_course);
    give_order(scene.world, ship, {Fleeing{.refuge = far}});
    EXPECT_FALSE(scene.world.helm(ship).on_course);
    EXPECT_EQ(scene.world.helm(ship).mark, scene.world.position(far));
}

TEST(Lanes, NoShipFoundersOnOne) {
    const auto founders = [](const char* south) {
        Scene scene(with(R"({"lanes": {"pins": [{"x": 3550, "y": 250}]}, "new_ships": [
            {"home": 0}, {"name": "Sieve", "home": 0, "x": 3550, "y": $, "stores": {"food": 20}}]})",
                         south),
                    R"({"sailing": {"adrift_foundering": 60}})");
        scene.world.state.weather.wind = scene.world.state.weather.wind_target = {};
        give_order(scene.world, scene.ship("Sieve"), {Adrift{days(1)}});
        return scene.run_until(EventKind::ship_lost, 0.2);
    };
    EXPECT_FALSE(founders("250"));
    EXPECT_TRUE(founders("2050"));
}

TEST(Lanes, ARaiderReturnsToOneOnlyIfSheHasSeenItUsed) {
    const auto returns = [](const char* south) {
        Scene scene(with(R"({"lanes": {"pins": [{"x": 3550, "y": 250}]}, "new_ships": [
            {"name": "Wren", "home": 0, "hull_class": "galleon", "x": 3550, "y": $, "cargo": {"wood": 100}},
            {"name": "Shark", "role": "pirate", "x": 4200, "y": 700, "stores": {"food": 200, "ale": 100, "weapons": 10},
             "captain": {"wanderlust": 1, "boldness": 1}}]})",
                         south),
                    R"({"lanes": {"haunt_share": 1, "haunt_fade_days": 1000}})");
        give_order(scene.world, scene.ship("Wren"), {Adrift{days(1)}});
        EXPECT_TRUE(scene.run_until("Shark", Reason::hunt_prey, 0.02));
        scene.ship("Wren").respite_until = never;
        return scene.run_until("Shark", Reason::watch_lane, 8);
    };
    EXPECT_TRUE(returns("250"));
    EXPECT_FALSE(returns("1450"));
}

}  // namespace
}  // namespace spindrift::sim
