#include <map>
#include <set>

#include "protocol/records/json.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/ships/berths.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/founding.hpp"
#include "tests/sim/game.hpp"

namespace spindrift::sim {
namespace {

TEST(Players, SignOnIsRefusedForATakenOrUnfitNameAndAFullOrClosedMuster) {
    Game game;
    EXPECT_EQ(game.sign_on("aNNE"), "name_taken");
    for (const std::string name :
         {"", " Bart", "Ba\nrt", "\x1b[2J", "Bart\xe2\x80\xae", "Bart the Far Too Long-Winded, Esq."})
        EXPECT_EQ(game.sign_on(name), "bad_name") << name;
    game.send(SetSignOn{.most_players = 2});
    EXPECT_EQ(game.sign_on("Ching Shih 鄭一嫂"), "ok");
    EXPECT_EQ(game.sign_on("Carla"), "muster_full");
    EXPECT_EQ(game.send(RemovePlayer{bart}), "ok");
    EXPECT_EQ(game.send(Repair{bart}), "unknown_player");
    game.send(SetSignOn{.open = false});
    EXPECT_EQ(game.sign_on("Carla"), "sign_on_closed");
    EXPECT_EQ(audit(game.world), "");
}

TEST(Players, ACargoCarriedToWhereItIsDearPaysAndLowersThePrice) {
    Game game(wood_is_dear_at_near);
    Game without(wood_is_dear_at_near);
    ASSERT_EQ(game.send(Buy{.player = anne, .good = Good::wood, .quantity = 30}), "ok");
    for (Game* sea : {&game, &without}) {
        ASSERT_EQ(sea->travel(near), Halt::arrived);
        // With none at all the price is at its ceiling, and one cargo would not bring it down.
        from_source(sea->world.state.ledger[Flow::made].goods[Good::wood], sea->port(1).stock[Good::wood],
                    sea->port(1).target[Good::wood] / 2);
    }
    ASSERT_EQ(game.send(Sell{.player = anne, .good = Good::wood}), "ok");
    for (Game* sea : {&game, &without}) sea->run(0.3);

    EXPECT_GT(game.sloop().gold, game.world.rules.players.purse + 50);
    EXPECT_LT(game.port(1).price[Good::wood], without.port(1).price[Good::wood]);
    EXPECT_GT(regard_of(game.player(), near), 0);
    EXPECT_EQ(audit(game.world), "");
}

TEST(Players, SellingBackWhatSheHasBidUpMakesNothing) {
    Game game(R"({"ports": [{"id": 0, "stock": {"luxuries": 30}, "gold": 20000}]})",
              R"({"players": {"purse": 5000}})");
    game.run(1);
    game.set(game.port(0).stock[Good::luxuries], game.port(0).target[Good::luxuries] * 1.25);
    game.run(0.5);
    const double before = game.port(0).price[Good::luxuries];
    ASSERT_EQ(game.send(Buy{.player = anne, .good = Good::luxuries}), "ok");
    game.run(0.5);
    ASSERT_GT(game.port(0).price[Good::luxuries], 1.3 * before);
    const double bought = game.sloop().cargo[Good::luxuries];
    const double purse = game.sloop().gold;
    ASSERT_EQ(game.send(Sell{.player = anne, .good = Good::luxuries}), "ok");
    const double sold = bought - game.sloop().cargo[Good::luxuries];
    EXPECT_LE((game.sloop().gold - purse) / sold, (5000 - purse) / bought + 1e-9);
}

TEST(Players, EachRefusalNamesItsReason) {
    Game game(wood_is_dear_at_near);
    game.sign_on("Bart");
    EXPECT_EQ(game.send(Steer{.player = bart, .ship = game.sloop().handle.id}), "not_your_ship");
    EXPECT_EQ(game.send(SetVoyage{game.sloop().handle.id, {{near}}}), "not_a_merchant");
    EXPECT_EQ(game.send(Buy{.player = anne, .good = Good::wood, .quantity = 65}), "hold_full");
    EXPECT_EQ(game.send(Buy{.player = anne, .good = Good::wood, .quantity = -1}), "bad_quantity");
    EXPECT_EQ(game.send(Buy{.player = anne, .good = Good::precious_metal}), "none_for_sale");
    EXPECT_EQ(game.send(Sell{.player = anne, .good = Good::wood}), "none_aboard");
    EXPECT_EQ(game.send(Travel{.player = anne, .port = home}), "already_there");
    EXPECT_EQ(game.send(Travel{.player = anne, .point = Vec2{-1, 0}}), "bad_destination");
    EXPECT_EQ(game.send(Repair{anne}), "nothing_to_mend");
    EXPECT_EQ(game.send(TakeContract{anne}), "no_contract");
    EXPECT_EQ(game.send(TakeCommission{anne}), "too_few_guns");
    EXPECT_EQ(game.send(RaiseBlackFlag{anne}), "not_at_sea");
    EXPECT_EQ(game.send(StartAgain{anne}), "has_ship");
    game.put_to_sea(anne, {1500, 1500});
    game.put_to_sea(bart, {1600, 1500});
    EXPECT_EQ(game.send(Provision{anne}), "not_in_port");
    EXPECT_EQ(game.send(Strike{anne}), "not_fighting");
    EXPECT_EQ(game.send(Attack{.player = anne, .target = game.sloop(bart).handle.id}), "not_an_enemy");
}

TEST(Players, ShePaysForStoresAndRepairsEvenAtHome) {
    Game game(R"({"ports": [{"id": 0, "stock": {"weapons": 300, "food": 1400, "wood": 400}}]})");
    game.sloop().hull = 0.3;
    for (const Intent& order : {Intent{Provision{.player = anne, .days = 10}},
                                Intent{Arm{.player = anne, .guns = 6}}, Intent{Repair{anne}}}) {
        const double purse = game.sloop().gold;
        ASSERT_EQ(game.send(order), "ok");
        game.run_until([&] { return !game.player().repairing; }, 5);
        EXPECT_LT(game.sloop().gold, purse);
    }
    EXPECT_GT(game.sloop().hull, 0.99);
    ASSERT_EQ(game.send(TakeCommission{anne}), "ok");
    EXPECT_EQ(game.sloop().role, Role::privateer);
    game.run(game.world.rules.navy.commission_days + 0.1);
    EXPECT_EQ(game.sloop().role, Role::merchant);
}

TEST(Players, AContractKeptPaysAndOneBrokenIsRemembered) {
    const auto regard_after = [](bool delivers) {
        Game game(R"({"ports": [{"id": 0, "stock": {"wood": 900}},
            {"id": 1, "stock": {"wood": 0}, "contract": {"good": "wood", "escrow": 40, "until": 2400}}]})");
        game.send(Buy{.player = anne, .good = Good::wood, .quantity = 10});
        game.travel(near);
        EXPECT_EQ(game.send(TakeContract{anne}), "ok");
        EXPECT_EQ(audit(game.world), "");
        if (delivers) game.send(Sell{.player = anne, .good = Good::wood});
        game.run(2);
        EXPECT_EQ(game.count(delivers ? EventKind::contract_kept : EventKind::contract_broken), 1);
        EXPECT_EQ(audit(game.world), "");
        return regard_of(game.player(), near);
    };
    EXPECT_GT(regard_after(true), 0.2);
    EXPECT_LT(regard_after(false), -0.2);
}

TEST(Players, APlannedVoyageDealsAtEachStop) {
    Game game(wood_is_dear_at_near);
    ASSERT_EQ(game.send(PlanVoyage{.player = anne,
                                   .stops = {{.port = home, .buy = {{Good::wood, 20}}},
                                             {.port = near, .sell = {{Good::wood, 20}}},
                                             {.port = PortId{2}}}}),
              "ok");
    EXPECT_TRUE(game.run_until([&] { return port_of(game.world, game.sloop()) == PortId{2}; }, 2));
    EXPECT_EQ(game.first(EventKind::cargo_sold).amount, 20);
}

TEST(Players, SheHoldsTheCourseThatSheIsGiven) {
    Game game;
    game.put_to_sea(anne, {3000, 2000});
    const Vec2 from = game.world.position(game.sloop());
    game.send(Steer{.player = anne, .heading = 180, .sail = 0.5});
    game.run(0.2);
    EXPECT_GT(direction(game.world.position(game.sloop()) - from).y, 0.98);
    EXPECT_FLOAT_EQ(game.world.helm(game.sloop()).pace, 75);
}

TEST(AutoTravel, HaltsOnceForAnEnemyAndGoesOnWhenTold) {
    Game game(a_pirate_on_the_way);
    EXPECT_EQ(game.travel(near), Halt::encounter);
    EXPECT_EQ(game.player().passage.met, game.ship("Shark").handle.id);
    EXPECT_EQ(game.world.helm(game.sloop()).pace, 0);
    EXPECT_NE(game.travel(home), Halt::encounter);
}

TEST(AutoTravel, HaltsForTheHelmButNotForTheGunsAndIsRoutedAfreshFromThere) {
    Game game;
    game.send(Travel{.player = anne, .port = PortId{3}});
    game.run(0.2);
    game.send(AimAt{.player = anne, .at = Aim::rig});
    EXPECT_TRUE(game.player().passage.under_way);
    EXPECT_GT(game.world.helm(game.sloop()).pace, 0);
    game.send(Steer{.player = anne, .sail = 0});
    EXPECT_EQ(game.player().passage.halt, Halt::ordered);
    EXPECT_EQ(game.world.helm(game.sloop()).pace, 0);
    EXPECT_EQ(game.travel(PortId{2}), Halt::arrived);
    EXPECT_EQ(game.send(Travel{.player = anne, .point = Vec2{3000, 2000}}), "ok");
    EXPECT_EQ(game.halt(), Halt::arrived);
    EXPECT_LT(distance(game.world.position(game.sloop()), {3000, 2000}), 60);
}

TEST(AutoTravel, TakesUpAPlannedVoyageAgainWhereverItWasHalted) {
    constexpr PortId south{2};
    for (const bool at_the_quay : {false, true}) {
        for (const bool by_the_mate : {false, true}) {
            Game game;
            game.send(PlanVoyage{.player = anne, .stops = {{near}, {south}, {home}}});
            game.run(0.05);
            if (at_the_quay) game.halt();
            if (by_the_mate) game.send(HandOver{.player = anne, .to = Hand::mate});
            ASSERT_EQ(game.send(Steer{.player = anne, .sail = 0}), "ok");
            game.run(0.3);
            EXPECT_EQ(game.world.helm(game.sloop()).pace, 0);
            EXPECT_EQ(game.player().passage.port, at_the_quay ? south : near);
            ASSERT_EQ(game.send(Travel{.player = anne, .port = game.player().passage.port}), "ok");
            EXPECT_TRUE(game.run_until([&] { return game.count(EventKind::made_port) == 3; }, 3));
        }
    }
}

TEST(AutoTravel, HaltsWhereTheWayIsBlocked) {
    Game fallen(R"({"ports": [{"id": 1, "ruler": {"kind": "pirate_lord"}, "gold": 0}]})");
    EXPECT_EQ(fallen.travel(near), Halt::port_closed);
    EXPECT_EQ(fallen.send(Travel{.player = anne, .port = near}), "port_closed");

    Game stormy;
    stormy.world.state.weather.storms.push_back({.position = {1900, 1000}, .radius = 400, .until = days(9)});
    EXPECT_EQ(stormy.travel(near), Halt::storm);

    Game becalmed(
        "{}",
        R"({"hulls": {"sloop": {"speed": 20}}, "players": {"baffled_seconds": 5}, "sailing": {"bare_poles": 0.05}})");
    becalmed.sloop().rig = 0;
    EXPECT_EQ(becalmed.travel(near), Halt::no_way);
}

TEST(Players, HerShotGoesWhereSheAimsIt) {
    const auto rig_less_hull = [](Aim aim) {
        Game game(a_pirate_on_the_way);
        game.travel(near);
        game.send(AimAt{.player = anne, .at = aim});
        EXPECT_EQ(game.send(Attack{.player = anne, .target = game.ship("Shark").handle.id}), "ok");
        EXPECT_TRUE(game.run_until(EventKind::battle, 1));
        return game.ship("Shark").rig - game.ship("Shark").hull;
    };
    EXPECT_GT(rig_less_hull(Aim::hull), 0);
    EXPECT_LT(rig_less_hull(Aim::rig), 0);
}

TEST(Players, StrikingCostsHerPurseAndSparesHerHull) {
    Game game(a_pirate_on_the_way, no_prizes);
    game.travel(near);
    ASSERT_TRUE(game.run_until([&] { return game.send(Strike{anne}) == "ok"; }, 1));
    ASSERT_TRUE(game.run_until(EventKind::plunder, 1));
    EXPECT_EQ(game.sloop().gold, 0);
    EXPECT_EQ(game.count(EventKind::battle), 0);
    EXPECT_EQ(game.travel(home), Halt::arrived);
    EXPECT_GT(game.ship("Shark").bounty, 0);

    // Penniless, she may borrow, but not without end.
    int loans = 0;
    for (; loans < 9 && game.send(StartAgain{anne}) == "ok"; ++loans) game.set(game.sloop().gold, 0);
    EXPECT_EQ(loans, 3);
    EXPECT_EQ(game.player().debt, 3 * game.world.rules.players.purse);
}

TEST(Players, RobbingASecondSelfYieldsNoGoldButEarnsABounty) {
    Game game(wood_is_dear_at_near, no_prizes);
    game.sign_on("Bart");
    game.send(Buy{.player = bart, .good = Good::wood});
    game.put_to_sea(anne, {3000, 2000});
    game.put_to_sea(bart, {3200, 2000});
    ASSERT_EQ(game.send(RaiseBlackFlag{anne}), "ok");
    ASSERT_EQ(game.send(Attack{.player = anne, .target = game.sloop(bart).handle.id}), "ok");
    ASSERT_EQ(game.send(Strike{bart}), "ok");
    ASSERT_TRUE(game.run_until(EventKind::plunder, 1));
    EXPECT_NEAR(game.sloop().gold, game.world.rules.players.purse, 1e-6);
    EXPECT_NEAR(game.sloop().cargo[Good::wood], 0, 1e-6);
    EXPECT_EQ(game.send(Travel{.player = anne, .port = home}), "port_closed");

    game.send(SailTo{.player = bart, .port = near});
    EXPECT_TRUE(game.run_until(EventKind::bounty_posted, 1));
    EXPECT_EQ(audit(game.world), "");
}

TEST(Players, OneWhoLosesHerShipStartsAgainOnALoan) {
    Game game(wood_is_dear_at_near);
    game.put_to_sea(anne, {3000, 2000});
    ASSERT_TRUE(game.run_until([&] { return commanded_ship(game.world, anne) == nullptr; }, 40));
    EXPECT_EQ(game.send(Steer{anne}), "no_ship");
    EXPECT_EQ(game.send(StartAgain{anne, home}), "too_soon");
    game.run(0.3);
    ASSERT_EQ(game.send(StartAgain{anne, home}), "ok");
    EXPECT_EQ(game.sloop().gold, game.player().debt);
    for (const Ship& ship : game.world.state.ships) EXPECT_EQ(ship.player == anne, &ship == &game.sloop());

    ASSERT_EQ(game.send(Buy{.player = anne, .good = Good::wood, .quantity = 10}), "ok");
    game.set(game.port(0).stock[Good::wood], 0);
    ASSERT_EQ(game.send(Sell{.player = anne, .good = Good::wood}), "ok");
    EXPECT_LT(game.player().debt, game.world.rules.players.purse);
}

TEST(Mate, TradesAtAProfitWhereAnAbsentCaptainWouldOnlyLie) {
    const auto purse_after = [](Hand hand) {
        Game game(wood_is_dear_at_near);
        game.travel(near);
        game.travel(home);
        game.send(HandOver{.player = anne, .to = hand});
        game.run_until(EventKind::cargo_sold, 2);
        return game.sloop().gold - game.world.rules.players.purse;
    };
    EXPECT_EQ(purse_after(Hand::captain), 0);
    EXPECT_GT(purse_after(Hand::mate), 0);
}

TEST(Mate, RunsFromAPirateAsAnyCaptainWould) {
    Game game(a_pirate_on_the_way);
    game.send(Travel{.player = anne, .port = near});
    game.send(HandOver{.player = anne, .to = Hand::mate});
    EXPECT_TRUE(game.run_until(game.sloop().name, Reason::evade_raider, 1));
    game.send(Steer{anne});
    EXPECT_TRUE(game.sloop().by_hand);
}

TEST(Mate, KeepsShipsTradingInALiveSeaAndTheBooksBalanced) {
    Game game;
    game.world = create_world(1, 30, default_rules());
    game.run(5);
    for (const char* name : {"Anne", "Bart", "Carla"}) {
        ASSERT_EQ(game.sign_on(name), "ok");
        game.send(HandOver{game.world.state.muster.players.back().id});
    }
    game.run(10);
    EXPECT_GT(game.count(EventKind::cargo_sold), 10);
    EXPECT_EQ(audit(game.world), "");
}

TEST(Players, NoRunOfOrdersUnbalancesTheBooksOrPutsAShipAground) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Game game(a_pirate_on_the_way);
        game.sign_on("Bart");
        Dice dice(seed, "orders", 0, 0);
        for (int turn = 0; turn < 300; ++turn) {
            game.send(any_order(dice, game.world));
            game.run(dice.between(0, 0.1));
            const Ship* ship = commanded_ship(game.world, anne);
            ASSERT_TRUE(ship == nullptr ||
                        (ship->gold >= 0 && !on_land(game.world, game.world.position(*ship))))
                << seed;
        }
        EXPECT_EQ(audit(game.world), "");
    }
}

}  // namespace
}  // namespace spindrift::sim
