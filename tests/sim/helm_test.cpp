// What a player is shown and told.
#include <set>

#include "protocol/records/json.hpp"
#include "protocol/views/helm/helm.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/founding.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/purser.hpp"

namespace spindrift::sim {
namespace {

TEST(Helm, ShowsWhatSheHasHeardAndNotTheTruth) {
    Game game;
    game.travel(near);
    game.travel(home);
    const std::string before = to_json_text(protocol::HelmView{game.world, game.player()});
    game.port(1).price[Good::wood] *= 2;
    game.port(1).danger = 1;
    EXPECT_EQ(to_json_text(protocol::HelmView{game.world, game.player()}), before);
    game.port(0).price[Good::wood] *= 2;
    EXPECT_NE(to_json_text(protocol::HelmView{game.world, game.player()}), before);
}

TEST(Helm, SaysThatAnEnemyIsInSightOnlyWhileSheIsAndTellsOfHerSinking) {
    Game game(a_pirate_on_the_way);
    const auto says = [&](const char* words) {
        return to_json_text(protocol::HelmView{game.world, game.player()}).find(words) != std::string::npos;
    };
    game.travel(near);
    EXPECT_TRUE(says("an enemy, the Shark, is in sight"));
    game.ship("Shark").hull = 0.001;
    ASSERT_EQ(game.send(Attack{.player = anne, .target = game.ship("Shark").handle.id}), "ok");
    ASSERT_TRUE(game.run_until(EventKind::ship_lost, 1));
    EXPECT_FALSE(says("is in sight"));
    EXPECT_TRUE(says("no longer in sight"));
    EXPECT_TRUE(says(R"("kind":"ship_lost")"));
}

TEST(Helm, TellsOfPlunderAndNamesTheShipThatWasLostAndWhy) {
    Game game(a_pirate_on_the_way, R"({"combat": {"prize_odds": 0, "scuttle_odds": 1}})");
    const std::string name = game.sloop().name;
    game.travel(near);
    ASSERT_TRUE(game.run_until([&] { return game.send(Strike{anne}) == "ok"; }, 1));
    ASSERT_TRUE(game.run_until(EventKind::ship_lost, 1));
    game.run(0.3);
    const std::string told = to_json_text(protocol::PlayerView{game.world, game.player()});
    for (const std::string& words : {name + " of 300 gold", name + " and scuttled her", R"("name":")" + name})
        EXPECT_NE(told.find(words), std::string::npos) << told;
    ASSERT_EQ(game.send(StartAgain{anne, home}), "ok");
    EXPECT_TRUE(game.player().incidents.empty());
}

TEST(Purse, HerLogAccountsForEveryChangeWhateverSheOrders) {
    std::set<EventKind> kinds;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Game game(a_pirate_on_the_way);
        game.sign_on("Bart");
        game.set(game.port(0).stock[Good::weapons], 300);
        // More damage than her own timber will mend, in a port that has some to sell.
        game.set(game.port(0).stock[Good::wood], 900);
        game.sloop().hull = 0.3;
        if (seed == 0) {
            game.send(Repair{anne});
            game.run(0.4);
        }
        Purser purser;
        Dice dice(seed, "orders", 0, 0);
        for (int turn = 0; turn < 300; ++turn) {
            game.send(any_order(dice, game.world));
            game.run(dice.between(0, 0.1));
            ASSERT_NO_FATAL_FAILURE(purser.audit(game.world)) << seed;
        }
        kinds.merge(purser.kinds);
    }
    using enum EventKind;
    for (const EventKind kind :
         {cargo_bought, cargo_sold, stores_bought, guns_bought, yard_paid, plunder, started_again, ship_lost})
        EXPECT_TRUE(kinds.contains(kind)) << name_of(kind);
}

TEST(Purse, HerLogAccountsForALoanARewardAndAStakeTakenBack) {
    Game game(R"({"ports": [{"id": 0, "stock": {"wood": 900}},
        {"id": 1, "stock": {"wood": 0}, "contract": {"good": "wood", "escrow": 40, "until": 9000}}]})",
              no_prizes);
    game.sign_on("Bart");
    game.put_to_sea(anne, {3000, 2000});
    game.put_to_sea(bart, {3200, 2000});
    game.send(RaiseBlackFlag{bart});
    game.send(Attack{.player = bart, .target = game.sloop().handle.id});
    game.send(Strike{anne});
    ASSERT_TRUE(game.run_until(EventKind::plunder, 1));
    game.send(RemovePlayer{bart});
    game.travel(home);
    game.send(StartAgain{anne});
    game.send(Buy{.player = anne, .good = Good::wood, .quantity = 10});
    game.travel(near);
    game.send(TakeContract{anne});
    game.send(Sell{.player = anne, .good = Good::wood});
    Purser purser;
    purser.audit(game.world);
    using enum EventKind;
    for (const EventKind kind : {stake_reclaimed, loan_taken, reward_paid, loan_repaid})
        EXPECT_TRUE(purser.kinds.contains(kind)) << name_of(kind);
}

TEST(Purse, HerLogAccountsForEveryChangeUnderTheMate) {
    Game game;
    game.world = create_world(1, 30, default_rules());
    game.run(5);
    for (const char* name : {"Anne", "Bart", "Carla"}) {
        ASSERT_EQ(game.sign_on(name), "ok");
        game.send(HandOver{game.world.state.muster.players.back().id});
    }
    Purser purser;
    for (int turn = 0; turn < 200; ++turn) {
        game.run(0.1);
        ASSERT_NO_FATAL_FAILURE(purser.audit(game.world));
    }
    EXPECT_TRUE(purser.kinds.contains(EventKind::crew_paid));
    EXPECT_TRUE(purser.kinds.contains(EventKind::stores_bought));
}

}  // namespace
}  // namespace spindrift::sim
