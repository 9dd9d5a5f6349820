// Squadrons at sea.
#include <gtest/gtest.h>

#include "sim/mechanics/ships/orders.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/state/allegiance.hpp"
#include "tests/sim/rivals.hpp"
#include "tests/sim/script.hpp"

namespace spindrift::sim {
namespace {

constexpr PortId home{0};
constexpr PortId near{1};

// Of so many meetings off Near between Avalon's four frigates and Brede's three, those that Avalon wins.
int victories_of_four(double talent_of_bredes_admiral) {
    int victories = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Rivals scene({{4}, {3}, war_for_near, R"("squadrons": {"fighting_odds": 0})"}, seed);
        scene.deliver();
        scene.of(brede).navy.admirals = {{.id = PersonId{900},
                                          .name = "Ives",
                                          .age = 20,
                                          .talents = {talent_of_bredes_admiral, talent_of_bredes_admiral}}};
        scene.order(SendSquadron{avalon, Task::blockade, near, 4});
        scene.order(SendSquadron{brede, Task::guard, near, 3});
        EXPECT_TRUE(scene.run_until(EventKind::sea_battle, 4)) << seed;
        victories += scene.war().battles.at(0).victor == Camp::attackers ? 1 : 0;
    }
    return victories;
}

TEST(Squadrons, TheStrongerFleetUsuallyWinsAndABetterAdmiralNarrowsIt) {
    const int usual = victories_of_four(0);
    EXPECT_GE(usual, 30);
    EXPECT_LE(victories_of_four(3), usual - 4);
}

TEST(Squadrons, AWeakOneRefusesBattleAndGoesHome) {
    Rivals scene({{6}, {1}, war_for_near});
    scene.deliver();
    scene.order(SendSquadron{avalon, Task::blockade, near, 6});
    scene.order(SendSquadron{brede, Task::guard, near, 1});
    EXPECT_TRUE(scene.run_until([&] { return scene.of(brede).navy.expeditions.empty(); }, 3));
    EXPECT_EQ(scene.count(EventKind::ship_lost), 0);
}

TEST(Squadrons, ABlockadeStarvesAPortThatLivesOnImports) {
    const auto survivors = [](bool blockaded) {
        Rivals scene({.of_avalon = {3}, .relation = war_for_near, .scenario = R"(
            "ports": [{"id": 1, "primary": "iron", "secondary": "wood", "population": 50, "capacity": 50, "gold": 2000, "stock": {"food": 400, "meat": 0, "grain": 0}},
                      {"id": 3, "primary": "grain", "secondary": "meat"}],
            "new_ships": [{"home": 1, "moored_at": 1, "hull_class": "brig"}, {"home": 1, "moored_at": 1, "hull_class": "brig"}, {"home": 1, "moored_at": 1, "hull_class": "brig"}])"});
        if (blockaded) scene.order(SendSquadron{avalon, Task::blockade, near, 3});
        scene.run(16);
        if (blockaded) {
            EXPECT_EQ(scene.first(EventKind::famine).cause, Cause::blockade);
        }
        return scene.port(1).population;
    };
    EXPECT_LT(survivors(true), 0.7 * survivors(false));
}

TEST(Squadrons, ASunkTransportDrownsHerCompanies) {
    Rivals scene({{0, 1, 3}, {}, war_for_near});
    scene.order(SendSquadron{avalon, Task::land, near, 0, 3});
    scene.run(0.05);
    lose_ship(scene.world, *scene.world.find(scene.world.state.strife.squadrons.at(0).ships.at(0)),
              {.cause = Cause::foundered});
    scene.run(2);
    EXPECT_DOUBLE_EQ(scene.first(EventKind::troops_drowned).amount, 24);
    EXPECT_DOUBLE_EQ(scene.world.state.ledger[Flow::lost_at_sea].people, -24);
    EXPECT_EQ(scene.count(EventKind::troops_landed), 0);
    EXPECT_EQ(audit_ledger(scene.world.state), "");
    // Its capital cannot know.
    EXPECT_EQ(companies_of(scene.of(avalon)), 3);
}

TEST(Squadrons, OneThatHasNotHeardOfThePeaceFightsOn) {
    Rivals scene({{3}, {3}, war_for_near, R"("squadrons": {"fighting_odds": 0})"});
    scene.deliver();
    // Each makes for the other's capital, and they meet between.
    scene.order(SendSquadron{avalon, Task::blockade, PortId{3}, 3});
    scene.order(SendSquadron{brede, Task::blockade, home, 3});
    const auto damage = [&] {
        double lost = scene.count(EventKind::ship_lost);
        for (const Ship& ship : scene.world.state.ships) lost += 1 - ship.hull;
        return lost;
    };
    scene.run(0.2);
    scene.make_peace({});
    ASSERT_TRUE(scene.world.state.strife.wars.empty());
    ASSERT_LT(damage(), 0.05);
    EXPECT_TRUE(scene.run_until([&] { return damage() > 0.5; }, 4));
}

TEST(Squadrons, ABlockadeIsRaisedWhenThePortShowsItTheTreaty) {
    Rivals scene({{2}, {}, war_for_near});
    scene.order(SendSquadron{avalon, Task::blockade, near, 2});
    ASSERT_TRUE(scene.run_until(EventKind::blockade, 1));
    scene.make_peace({});
    EXPECT_TRUE(scene.run_until([&] { return scene.world.state.strife.squadrons.empty(); }, 2));
}

TEST(Squadrons, OneWithTooLittleSupplyWastesAtSea) {
    const auto hull_after = [](double supply) {
        Rivals scene({{2}, {}, war_for_near});
        scene.of(avalon).statutes.footing.supply = supply;
        scene.order(SendSquadron{avalon, Task::guard, home, 2});
        scene.run(3);
        return scene.world.find(scene.world.state.strife.squadrons.at(0).ships.at(0))->hull;
    };
    EXPECT_EQ(hull_after(1), 1);
    EXPECT_LT(hull_after(0.2), 0.95);
}

TEST(Squadrons, ADockyardBuildsAShipThatJoinsTheFleetAtTheCapital) {
    Rivals scene({.scenario = R"("ports": [{"id": 2, "works": {"dockyard": {"level": 1}}}])"});
    scene.order(BuildShip{avalon, PortId{2}, HullClass::transport});
    ASSERT_TRUE(scene.campaign_until([&] { return !scene.of(avalon).navy.ships.empty(); }, 12));
    EXPECT_EQ(scene.first(EventKind::ship_launched).port->name, "South");
    EXPECT_EQ(audit_ledger(scene.world.state), "");
}

TEST(Merchants, OneThatHasNotHeardOfAWarSailsIntoItAndIsTurnedAway) {
    Rivals scene({.relation = war_for_near,
                  .scenario = R"("new_ships": [{"name": "Wren", "home": 2, "moored_at": 2}])"});
    Ship& wren = scene.ship("Wren");
    give_order(scene.world, wren, {Idle{0}});
    scene.port(1).fealty.foes = {avalon};
    wren.voyage = {.stops = {{near}}};
    give_order(scene.world, wren, {Sailing{near}});
    ASSERT_TRUE(wren.foes.empty());
    ASSERT_TRUE(scene.run_until([&] { return wren.voyage.next_stop == 1; }, 2));
    EXPECT_EQ(wren.voyage.stops[0].given_up, Setback::war);
    EXPECT_EQ(wren.foes, std::vector{brede});
}

TEST(Marque, APlayerIsNeutralUntilSheTakesALetter) {
    Rivals scene({.relation = war_for_near, .scenario = R"("every_port": {"stock": {"weapons": 200}})"});
    scene.deliver();
    sign_on_at_home(scene, "Anne");
    EXPECT_FALSE(hostile(scene.world, scene.ship("Anne"), scene.port(1)));
    scene.set(scene.ship("Anne").stores[Good::weapons], 10);
    ASSERT_FALSE(play_script(scene, R"([{"kind": "take_marque"}])"));
    EXPECT_TRUE(hostile(scene.world, scene.ship("Anne"), scene.port(1)));
    EXPECT_FALSE(hostile(scene.world, scene.ship("Anne"), scene.port(2)));
}

}  // namespace
}  // namespace spindrift::sim
