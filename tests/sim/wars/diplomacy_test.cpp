// Letters, calls, treaties, spheres and crises.
#include <gtest/gtest.h>

#include "sim/mechanics/ports/market.hpp"
#include "sim/mechanics/realms/constitution.hpp"
#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/wars/forces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/mechanics/wars/wars.hpp"
#include "sim/pipeline/audit.hpp"
#include "tests/sim/rivals.hpp"

namespace spindrift::sim {
namespace {

constexpr RealmId cadmus{2};
constexpr PortId disputed{1};

TEST(Letters, ADeclarationIsKnownOnlyWhenAShipHasCarriedIt) {
    Rivals unsent({.relation = war_for_near});
    unsent.run(4);
    EXPECT_FALSE(is_at_war(unsent.of(brede)));
    Rivals sent({.relation = war_for_near,
                 .scenario = R"("new_ships": [{"name": "Wren", "home": 0, "moored_at": 0}])"});
    EXPECT_EQ(sent.ship("Wren").colours, Colours::truce);
    EXPECT_FALSE(is_at_war(sent.of(brede)));
    EXPECT_TRUE(sent.run_until([&] { return is_at_war(sent.of(brede)); }, 2));
}

TEST(Reckonings, AConquestIsStruckOffOnceItIsSeenToHaveLeftTheEnemy) {
    const auto still_counted = [](RealmId seen_under) {
        Rivals scene({.relation = war_for_near});
        scene.run(0.5);
        scene.of(avalon).abroad.quarrels.at(0).taken = {disputed};
        Flag flag = flag_of(scene.world, scene.port(1));
        flag.realm = seen_under;
        scene.of(avalon).abroad.ports = {flag};
        scene.run(1);
        return !scene.of(avalon).abroad.quarrels.at(0).taken.empty();
    };
    EXPECT_TRUE(still_counted(brede));
    EXPECT_FALSE(still_counted({}));
}

TEST(Calls, ARefusedOneBreaksTheAllianceAndAnAnsweredOneWidensTheWar) {
    for (const bool answered : {false, true}) {
        Rivals scene({.relation = war_for_near, .third = true});
        scene.deliver();
        scene.order(CallAlly{brede, scene.war().id, cadmus});
        scene.deliver();
        scene.order(AnswerOffer{cadmus, brede, Overture::call, answered});
        scene.deliver();
        EXPECT_EQ(scene.relation(brede, cadmus).allied, answered);
        EXPECT_EQ(scene.relation(cadmus, brede).allied, answered);
        EXPECT_EQ(scene.war().sides.holds(Camp::defenders, cadmus), answered);
        EXPECT_EQ(war_with(scene.of(avalon), cadmus) != nullptr, answered);
    }
}

TEST(Calls, AnAllyCanMakeItsOwnPeace) {
    Rivals scene({.relation = war_for_near, .third = true});
    scene.deliver();
    scene.order(CallAlly{brede, scene.war().id, cadmus});
    scene.deliver();
    scene.order(AnswerOffer{cadmus, brede, Overture::call});
    scene.order(OfferPeace{cadmus, scene.war().id});
    scene.deliver();
    scene.order(AnswerOffer{avalon, cadmus, Overture::peace});
    scene.deliver();
    EXPECT_FALSE(is_at_war(scene.of(cadmus)));
    EXPECT_EQ(scene.of(avalon).statutes.foes, std::vector{brede});
    EXPECT_EQ(scene.war().dropouts.at(0).who.realm, cadmus);
}

TEST(Causes, APretextTakesTimeAndCostsInfamyIfItIsFoundOut) {
    const auto infamy = [](const char* discovery) {
        Rivals scene(
            {.rules = with(R"("statecraft": {"discovery_per_day": $, "infamy_fade": 0})", discovery)});
        const DeclareWar declaration{avalon, brede, "seize_a_port", disputed};
        scene.order(FabricateCause{avalon, brede, "seize_a_port"});
        EXPECT_THROW(scene.order(declaration), std::runtime_error);
        EXPECT_TRUE(scene.campaign_until(EventKind::pretext_found, 17));
        scene.order(declaration);
        EXPECT_EQ(scene.war().grounds, Cause::pretext);
        return scene.of(avalon).abroad.infamy;
    };
    EXPECT_DOUBLE_EQ(infamy("0"), 3);
    EXPECT_DOUBLE_EQ(infamy("1"), 9);
}

TEST(Causes, BreakingATruceCostsInfamy) {
    Rivals scene({.relation = std::string(war_for_near) + R"(, "claims": [1])"});
    scene.make_peace({});
    scene.order(DeclareWar{avalon, brede, "make_good_a_claim", disputed});
    EXPECT_EQ(scene.war().grounds, Cause::broken_truce);
    EXPECT_EQ(scene.war().name, "Second War of Near");
    EXPECT_GE(scene.of(avalon).abroad.infamy, 10);
}

// What is so after Avalon has won that goal, and is not after a white peace.
struct Spoils {
    const char* goal;
    std::function<bool(Rivals&)> holds;
    std::function<void(Rivals&)> before = [](Rivals&) {};
};

std::vector<Spoils> spoils_of_each_goal() {
    const auto near_is_avalons = [](Rivals& scene) { return scene.port(1).fealty.realm == avalon; };
    return {
        {"seize_a_port", near_is_avalons},
        {"conquer_a_cluster", near_is_avalons},
        {"free_a_people", [](Rivals& scene) { return scene.port(1).fealty.capital == disputed; }},
        {"annex_a_realm",
         [](Rivals& scene) {
             return scene.world.find(brede) == nullptr && scene.of(avalon).standing.ports.size() == 4;
         }},
        {"make_a_vassal",
         [](Rivals& scene) {
             return scene.relation(brede, avalon).vassalage == Bond::above &&
                    scene.relation(avalon, brede).vassalage == Bond::below;
         }},
        {"throw_off_a_liege",
         [](Rivals& scene) {
             return scene.relation(avalon, brede).vassalage == Bond::none &&
                    scene.relation(brede, avalon).vassalage == Bond::none;
         },
         [](Rivals& scene) {
             scene.relation(avalon, brede).vassalage = Bond::above;
             scene.relation(brede, avalon).vassalage = Bond::below;
         }},
        {"widen_a_sphere",
         [](Rivals& scene) { return scene.port(1).fealty.statutes.customs == std::vector{avalon}; },
         [](Rivals& scene) {
             scene.of(avalon).standing.great_until = never;
             scene.run(1);
         }},
        {"exact_reparations",
         [](Rivals& scene) {
             return scene.campaign_until([&] { return scene.of(brede).gold_account.today[Flow::abroad] < 0; },
                                         22);
         }},
        {"cut_down_a_menace", [](Rivals& scene) { return companies_of(scene.of(brede)) < 3.5; }},
        {"humble_a_rival", [](Rivals& scene) { return scene.of(brede).prestige < 60; },
         [](Rivals& scene) { scene.of(brede).prestige = 100; }},
        {"impose_a_government",
         [](Rivals& scene) { return in_force(scene.of(brede).statutes, token_of("absolute_monarchy")); },
         [](Rivals& scene) {
             seat_government(scene.world, scene.of(brede),
                             *find_named(scene.world.rules.governments, "free_republic"));
         }},
    };
}

TEST(WarGoals, EachHasItsEffect) {
    std::set met{Demand::colony, Demand::status_quo};  // below
    for (const Spoils& spoils : spoils_of_each_goal()) {
        for (const bool won : {true, false}) {
            Rivals scene({.of_brede = {0, 0, 4}, .relation = with(R"("war": "$", "port": 1)", spoils.goal)});
            met.insert(scene.war().aim.demand);
            spoils.before(scene);
            scene.make_peace(won ? std::vector<std::uint32_t>{0} : std::vector<std::uint32_t>{});
            scene.campaign_until([] { return false; }, 6);
            EXPECT_EQ(spoils.holds(scene), won) << spoils.goal;
            EXPECT_EQ(audit_ledger(scene.world.state), "") << spoils.goal;
        }
    }
    EXPECT_EQ(met.size(), count_of<Demand>);
}

TEST(WarGoals, TheStatusQuoWinsTheDefenderPrestigeAndBarsOtherGoals) {
    Rivals scene({.relation = war_for_near});
    scene.campaign_until([] { return false; }, 1.5);
    scene.order(AddWarGoal{brede, scene.war().id, "restore_the_status_quo"});
    scene.of(brede).abroad.quarrels.at(0).reckoning.battles = -30;
    EXPECT_THROW(scene.order(AddWarGoal{brede, scene.war().id, "humble_a_rival"}), std::runtime_error);
    const double before = scene.of(brede).prestige;
    scene.make_peace({1});
    EXPECT_DOUBLE_EQ(scene.of(brede).prestige, before + 5);
    EXPECT_EQ(scene.world.state.strife.past_wars.at(0).treaty->victor, Camp::defenders);
}

TEST(Wars, OneInWhichNothingHappensLapsesAndBothCapitalsHearOfIt) {
    Rivals scene({.relation = war_for_near, .rules = R"("wars": {"idle_days": 3})"});
    ASSERT_TRUE(scene.campaign_until(EventKind::war_ended, 4));
    EXPECT_EQ(scene.first(EventKind::war_ended).cause, Cause::lapsed);
    scene.deliver();
    EXPECT_FALSE(is_at_war(scene.of(avalon)) || is_at_war(scene.of(brede)));
}

TEST(Spheres, InfluenceBringsACourtIntoOneWhereNoTariffIsPaid) {
    Rivals scene({.rules = R"("powers": {"influence_per_day": 100})",
                  .scenario = R"("new_ships": [{"name": "Wren", "home": 2, "moored_at": 2}])"});
    scene.of(avalon).standing.great_until = never;
    const auto tariff = [&] { return terms_for(scene.world, scene.port(1), scene.ship("Wren")).tariff; };
    scene.order(SetInfluence{avalon, brede, 1});
    for (const Intrigue action : {Intrigue::raise_regard, Intrigue::raise_regard, Intrigue::add_to_sphere}) {
        EXPECT_GT(tariff(), 0);
        scene.campaign_until([] { return false; }, 2);
        scene.order(UseInfluence{avalon, brede, action});
    }
    scene.deliver();
    EXPECT_EQ(scene.relation(brede, avalon).sphere, Bond::above);
    EXPECT_EQ(tariff(), 0);
}

TEST(Crises, OneEndsInASettlementAndAnotherInWar) {
    for (const bool yields : {true, false}) {
        Rivals scene({.relation = R"("claims": [1])",
                      .rules = R"("powers": {"crisis_tension": 0, "heat_per_day": 0.2})",
                      .third = true});
        scene.of(cadmus).standing.great_until = never;
        scene.relation(avalon, cadmus).repute.great = true;
        scene.order(PressClaim{avalon, disputed});
        const CrisisId crisis{0};
        scene.deliver();
        scene.order(TakeSide{cadmus, crisis, Camp::defenders});
        if (yields) scene.order(YieldCrisis{brede, crisis});
        scene.campaign_until([] { return false; }, 5);
        EXPECT_EQ(find_crisis(scene.world, crisis)->outcome, yields ? Cause::conceded : Cause::war);
        EXPECT_EQ(scene.port(1).fealty.realm, yields ? avalon : brede);
        EXPECT_EQ(war_between(scene.world, avalon, cadmus) != nullptr, !yields);
        EXPECT_EQ(is_at_war(scene.of(cadmus)), !yields);
    }
}

TEST(Vassals, AReleasedClusterBecomesARealmThatDoesHomage) {
    Rivals scene;
    scene.world.state.islands[2].cluster = 99;
    scene.order(ReleaseVassal{avalon, PortId{2}});
    ASSERT_TRUE(scene.campaign_until(EventKind::realm_founded, 2));
    scene.deliver();
    EXPECT_EQ(scene.relation(avalon, scene.port(2).fealty.realm).vassalage, Bond::below);
}

}  // namespace
}  // namespace spindrift::sim
