#include <cstdlib>
#include <iostream>

#include "sim/mechanics/ports/careers.hpp"
#include "sim/mechanics/ships/roster.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/sim/career.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* a_small_purse = R"("players": {"purse": 300})";

// She has seen both markets, and lies at Home.
Career knowing_the_wood_trade(const std::string& rules = a_small_purse) {
    Career scene({.rules = rules});
    scene.sails_to("Near");
    scene.sails_to("Home");
    return scene;
}

TEST(LayingUp, SheIsLeftAloneInAPortThatFallsWhereAnotherIsPutToSea) {
    Career scene;
    scene.does(R"("lay_up")");
    seat_pirate_lord(scene.world, scene.port(0));
    ++scene.world.derived.havens;
    scene.run(3);
    EXPECT_EQ(port_of(scene.world, scene.own()), home);
    EXPECT_EQ(scene.own().gold, rich_purse);
    EXPECT_FALSE(port_of(scene.world, scene.own(bart)));
}

TEST(LayingUp, AtSeaSheMakesForPortAndAnyOrderWakesHer) {
    Career scene;
    scene.does(R"({"kind": "sail_to", "point": {"x": 1900, "y": 600}}, 0.3, "lay_up", {"until": "laid_up"})");
    EXPECT_EQ(port_of(scene.world, scene.own()), near);
    scene.does(R"(1, {"kind": "travel", "port": "Home"})");
    EXPECT_FALSE(scene.player().laid_up);
    EXPECT_EQ(scene.player().absence->ended, scene.world.now());
}

TEST(StandingOrders, ALongAbsenceEndsLaidUpUnlessSheSaysOtherwise) {
    for (const double lay_up_days : {3.0, -1.0}) {
        Career scene = knowing_the_wood_trade();
        scene.does(
            with(R"({"kind": "set_standing_orders", "lay_up_days": $}, "hand_over", 2.9)", lay_up_days));
        EXPECT_FALSE(scene.player().laid_up);
        scene.run(4);
        EXPECT_EQ(scene.player().laid_up, lay_up_days > 0);
        EXPECT_GT(scene.worth(), scene.player().absence->opening_worth);
    }
}

TEST(StandingOrders, AMateWhoIsBehindTradesOnOnlyIfToldTo) {
    for (const std::string make_good : {"true", "false"}) {
        Career scene = knowing_the_wood_trade();
        scene.does(with(R"({"kind": "set_standing_orders", "lay_up_days": 0, "make_good": $}, "hand_over")",
                        make_good));
        scene.set(scene.own().gold, 200);
        ASSERT_TRUE(scene.run_until(EventKind::laid_up, 10));
        EXPECT_EQ(scene.worth() >= 300, make_good == "true");
    }
}

TEST(StandingOrders, ABolderMateStakesMoreOfThePurse) {
    const auto staked = [](double boldness) {
        Career scene = knowing_the_wood_trade(R"("players": {"purse": 60})");
        scene.does(with(R"({"kind": "set_standing_orders", "boldness": $}, "hand_over")", boldness));
        return scene.run_until(EventKind::cargo_bought, 1) ? scene.first(EventKind::cargo_bought).gold : 0;
    };
    EXPECT_EQ(staked(0), 0);
    EXPECT_GT(staked(0.1), 0);
    EXPECT_GT(staked(0.5), 2 * staked(0.1));
}

TEST(StandingOrders, TheMateBanksWhatIsOverTheSumNamed) {
    Career scene;
    scene.does(R"({"kind": "set_standing_orders", "bank_above": 500}, "hand_over", {"until": "deposited"})");
    EXPECT_EQ(scene.at_home().deposit, rich_purse - 500);
    EXPECT_LE(scene.own().gold, 500);
}

TEST(TheMate, TakesAnUnsoundShipHomeToBeMadeWhole) {
    Career scene;
    scene.sails_to("Near");
    scene.own().hull = scene.own().hull_soundness = 0.6;
    scene.does(R"("hand_over")");
    EXPECT_TRUE(scene.run_until([&] { return scene.own().hull > 0.99; }, 2));
    EXPECT_EQ(port_of(scene.world, scene.own()), home);
}

TEST(TheMate, DrawsOnTheBankWhenPennilessOrElseBorrows) {
    for (const bool banked : {true, false}) {
        Career scene({.rules = a_small_purse});
        banked ? scene.does(R"("deposit")") : scene.set(scene.own().gold, 0);
        scene.does(R"("hand_over", 0.05)");
        EXPECT_EQ(scene.count(EventKind::withdrawn), banked ? 1 : 0);
        EXPECT_EQ(scene.player().debt, banked ? 0 : 300);
        EXPECT_NEAR(unaccounted(scene.world, scene.player()), 0, 1e-6);
    }
}

TEST(TheMate, StartsAgainAfterALossWhereACaptainWhoIsThereChoosesForHerself) {
    Career scene({.rules = a_small_purse});
    scene.does(R"("hand_over")");
    for (const PlayerId id : {anne, bart}) lose_ship(scene.world, scene.own(id), {.cause = Cause::foundered});
    scene.run(0.5);
    EXPECT_EQ(commanded_ship(scene.world, bart), nullptr);
    ASSERT_NE(commanded_ship(scene.world, anne), nullptr);
    EXPECT_FALSE(scene.own().by_hand);
    const Absence& absence = *scene.player().absence;
    EXPECT_EQ(absence.lines[AccountHeading::lost_with_ships], -300);
    EXPECT_EQ(absence.lines[AccountHeading::borrowed], 300);
    ASSERT_EQ(absence.incidents.size(), 2U);
    EXPECT_EQ(absence.incidents[0].kind, EventKind::ship_lost);
    EXPECT_EQ(absence.incidents[1].kind, EventKind::started_again);
}

std::uint64_t sleepers_setting(const char* name, std::uint64_t usual) {
    const char* given = std::getenv(name);
    return given != nullptr ? std::stoull(given) : usual;
}

// By the ninetieth day the mates have laid up, and nothing more can change.
TEST(Sleepers, NearlyAllOfFortyWakeWithAShipAndNoPoorerAndAllWhoLaidUp) {
    constexpr std::uint32_t with_the_mate = 40;
    constexpr std::uint32_t laid_up = 5;
    World world = create_world(sleepers_setting("SLEEP_SEED", 11), 100, default_rules());
    for (std::uint32_t id = 0; id < with_the_mate + laid_up; ++id) {
        const std::string name = std::to_string(10 + id);
        sim::apply(world, SignOn{name, name + std::string(62, '0')});
        sim::apply(world, id < with_the_mate ? Intent{HandOver{PlayerId{id}}} : Intent{LayUp{PlayerId{id}}});
    }
    for (std::uint64_t day = sleepers_setting("SLEEP_DAYS", 90); day > 0; --day) {
        for (Tick tick = 0; tick < ticks_per_day; ++tick) step(world);
        world.events.clear();
        for (const Player& player : world.state.muster.players)
            ASSERT_NEAR(unaccounted(world, player), 0, 1e-6) << player.name;
    }
    std::uint32_t whole = 0;
    for (const Player& player : world.state.muster.players) {
        const bool is_whole = commanded_ship(world, player.id) != nullptr &&
                              gold_of(world, player) - debts_of(player) >= world.rules.players.purse;
        EXPECT_TRUE(is_whole || player.id.value < with_the_mate);
        whole += is_whole && player.id.value < with_the_mate ? 1 : 0;
    }
    std::cout << whole << " of " << with_the_mate << " woke with a ship and no poorer\n";
    EXPECT_GE(whole, 36U);
    EXPECT_EQ(audit(world), "");
}

}  // namespace
}  // namespace spindrift::sim
