// A scene for each reason that a ship can give in wartime, and for each that a council can give of other
// realms.
#include <gtest/gtest.h>

#include "sim/mechanics/realms/membership.hpp"
#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/relations.hpp"
#include "sim/systems/realms/council/council.hpp"
#include "tests/sim/rivals.hpp"

namespace spindrift::sim {
namespace {

constexpr PortId prize{1};
constexpr const char* wild_rules =
    R"("colonies": {"wild_share": 0.25, "hardihood": 1, "stake_points": 0, "colony_points": 0})";

struct WarScene {
    std::vector<Reason> reasons;
    RivalsSetup setup = {};
    std::function<void(Rivals&)> prepare = [](Rivals&) {};
};

std::vector<WarScene> sea_scenes() {
    using enum Reason;
    const auto meet = [](std::uint32_t frigates) {
        return [=](Rivals& scene) {
            scene.deliver();
            scene.order(SendSquadron{avalon, Task::land, prize, 4, 3});
            scene.order(SendSquadron{brede, Task::guard, prize, frigates});
        };
    };
    return {
        {{carry_letter},
         {.relation = war_for_near, .scenario = R"("new_ships": [{"home": 0, "moored_at": 0}])"}},
        {{lie_in_ordinary, keep_line, land_troops, take_off_troops, return_to_base, join_fleet},
         {{2, 1, 3}, {}, war_for_near},
         [](Rivals& scene) {
             scene.run(0.01);
             scene.order(SendSquadron{avalon, Task::land, prize, 2, 3});
         }},
        {{guard_port, give_battle, keep_out_of_action}, {{4, 1, 3}, {4}, war_for_near}, meet(4)},
        {{refuse_battle}, {{4, 1, 3}, {1}, war_for_near}, meet(1)},
        {{blockade_enemy, hunt_enemy},
         {.of_avalon = {3},
          .relation = war_for_near,
          .scenario =
              R"("new_ships": [{"home": 1, "moored_at": 1, "captain": {"boldness": 1}}, {"home": 1, "x": 5000, "y": 1000}])"},
         [](Rivals& scene) { scene.order(SendSquadron{avalon, Task::blockade, prize, 3}); }},
        {{land_settlers},
         {{0, 1}, {}, "", wild_rules},
         [](Rivals& scene) { scene.order(SendSquadron{avalon, Task::settle, PortId{4}}); }},
    };
}

// With no taxes it would pay its forces off.
void taxed(Rivals& scene) {
    scene.world.rules.squadrons.budget_share = 10;
    scene.run(3);
}

void covets(Rivals& scene) {
    taxed(scene);
    Relation& rival = scene.relation(avalon, brede);
    rival.borders = true;
    rival.odds = 2;
    rival.grudges = has_claim(scene.port(1), avalon) ? 1 : 0;
    for (Flag& flag : scene.of(avalon).abroad.ports) flag.seen = days(300);
    rival.heard = days(300);
}

auto in_crisis(RealmId claimant) {
    return [=](Rivals& scene) {
        scene.of(avalon).standing.great_until = never;
        scene.relation(claimant, avalon).repute.great = true;
        grant_claim(scene.port(2), claimant, never);
        grant_claim(scene.port(1), claimant, never);
        scene.order(PressClaim{claimant, claimant == brede ? PortId{2} : prize});
        scene.deliver();
    };
}

// Avalon's council is the one that sits.
std::vector<WarScene> foreign_scenes() {
    using enum Reason;
    const auto scoring = [](double score) {
        return [=](Rivals& scene) { scene.of(avalon).abroad.quarrels.at(0).reckoning.battles = score; };
    };
    const auto courted = [](double opinion) {
        return [=](Rivals& scene) {
            scene.order(SendEnvoy{brede, avalon, Embassage::offer_alliance});
            scene.deliver();
            scene.relation(avalon, brede).opinion = opinion;
        };
    };
    const auto great = [](Rivals& scene) { scene.of(avalon).standing.great_until = never; };
    const char* tense = R"("powers": {"crisis_tension": 0, "crisis_per_day": 1})";
    const char* dockyard =
        R"("ports": [{"id": 0, "population": 600, "capacity": 600, "works": {"dockyard": {"level": 1}}}])";

    return {
        {{accept_offer}, {}, courted(0.8)},
        {{decline_offer}, {}, courted(-0.8)},
        {{demand_terms}, {.relation = war_for_near}, scoring(22)},
        {{widen_war}, {.relation = war_for_near}, scoring(90)},
        {{sue_for_peace, change_footing},
         {{}, {6}, war_for_near},
         [](Rivals& scene) { scene.relation(avalon, brede).repute.might = 9; }},
        {{call_ally},
         {.relation = war_for_near, .third = true},
         [](Rivals& scene) { scene.relation(avalon, RealmId{2}).allied = true; }},
        {{subsidise_war}, {}, [](Rivals& scene) { scene.relation(avalon, brede).subsidised = true; }},
        {{send_squadron}, {{2, 1, 3}, {}, war_for_near}},
        {{declare_war}, {{2, 1, 3}, {}, R"("claims": [1])"}, covets},
        {{fabricate_cause}, {{2, 1, 3}}, covets},
        {{press_claim}, {{}, {}, R"("claims": [1])", tense}},
        {{yield_crisis},
         {{}, {6}, "", tense},
         [](Rivals& scene) {
             in_crisis(brede)(scene);
             scene.relation(avalon, brede).repute.might = 9;
         }},
        {{take_side}, {.rules = tense, .third = true}, in_crisis(RealmId{2})},
        {{build_dockyard}, {}, taxed},
        {{build_ship, raise_company}, {.scenario = dockyard}, taxed},
        {{reduce_forces}, {{4}, {}, "", R"("squadrons": {"port_supply": 0})"}},
        {{recruit_leader}, {{1}}, [](Rivals& scene) { scene.of(avalon).navy.leadership = 1; }},
        {{court_realm}, {.relation = R"("allied": true, "opinion": -0.5)"}},
        {{use_influence, invest_abroad}, {}, great},
        {{colonise}, {{0, 1}, {}, "", wild_rules}, taxed},
        {{raise_colony},
         {.rules = wild_rules},
         [](Rivals& scene) {
             Return& report = find_province(scene.of(avalon), PortId{2})->report;
             report.tenure = Tenure::protectorate;
             report.written = days(600);
         }},
        {{release_vassal},
         {},
         [](Rivals& scene) {
             scene.world.state.islands[2].cluster = 99;
             scene.of(avalon).ruler.firmness = 0;
             scene.of(avalon).statutes.survey[Measure::ports] = 50;
             find_province(scene.of(avalon), PortId{2})->report.readings[Measure::remoteness] = 2;
         }},
    };
}

TEST(WarReasons, EachOfAShipsFiresInItsScene) {
    for (const WarScene& each : sea_scenes()) {
        Rivals scene(each.setup);
        std::set<Reason> awaited(each.reasons.begin(), each.reasons.end());
        const auto look = [&] {
            for (const Ship& ship : scene.world.state.ships) awaited.erase(ship.decision.reason);
            return awaited.empty();
        };
        look();
        each.prepare(scene);
        EXPECT_TRUE(scene.run_until(look, 18)) << name_of(*awaited.begin());
    }
}

// Its sittings with no time passing in the sea.
TEST(WarReasons, EachOfACouncilsFiresInItsScene) {
    for (const WarScene& each : foreign_scenes()) {
        Rivals scene(each.setup);
        each.prepare(scene);
        std::set<Reason> awaited(each.reasons.begin(), each.reasons.end());
        for (int day = 0; day < 500 && !awaited.empty(); ++day) {
            scene.world.state.tick += ticks_per_day;
            scene.set(scene.of(avalon).gold, 90000);
            for (Province& province : scene.of(avalon).provinces) province.writs.clear();
            hold_council(scene.world, scene.of(avalon));
            for (const Minute& minute : scene.of(avalon).minutes) awaited.erase(minute.why.reason);
        }
        EXPECT_TRUE(awaited.empty()) << name_of(*awaited.begin());
    }
}

TEST(WarReasons, ACouncilThatIsDeceivedDeclaresWarAndItsMinuteShowsTheTruth) {
    Rivals scene({{2, 1, 3}, {12}, R"("claims": [1])", R"("statecraft": {"ambition": 1})"});
    scene.world.rules.squadrons.budget_share = 10;
    scene.run(3);

    Relation& rival = scene.relation(avalon, brede);
    rival.grudges = 1;
    rival.odds = 3;
    // It has one piece of foreign business a sitting, and its forces come first.
    for (int sitting = 0; sitting < 30 && scene.world.state.strife.wars.empty(); ++sitting)
        hold_council(scene.world, scene.of(avalon));
    const auto& minutes = scene.of(avalon).minutes;
    const auto minute =
        std::ranges::find(minutes, Reason::declare_war, [](const Minute& each) { return each.why.reason; });
    ASSERT_NE(minute, minutes.end());
    EXPECT_EQ(minute->why.weighed[0].value, 3);
    EXPECT_EQ(minute->why.weighed[2].figure, Figure::true_odds);
    EXPECT_LT(minute->why.weighed[2].value, 0.5);
}

TEST(WarReasons, ACouncilOfManyPortsThinksOfWarSooner) {
    const auto wars = [](float ports) {
        int declared = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Rivals scene({{2, 1, 3}, {1}, R"("claims": [1])", R"("statecraft": {"ambition": 0})"}, seed);
            scene.world.rules.squadrons.budget_share = 10;
            scene.run(3);
            scene.world.rules.statecraft.ambition = 0.02;
            scene.relation(avalon, brede).grudges = 1;
            scene.relation(avalon, brede).odds = 2;
            scene.of(avalon).statutes.survey[Measure::ports] = ports;
            for (int day = 0; day < 30 && scene.world.state.strife.wars.empty();
                 ++day, ++scene.world.state.tick)
                hold_council(scene.world, scene.of(avalon));
            declared += scene.world.state.strife.wars.empty() ? 0 : 1;
        }
        return declared;
    };
    EXPECT_GT(wars(39), wars(2) + 4);
}

TEST(WarReasons, ALongPeaceEmboldensTheCouncilOfAGreatRealmAlone) {
    const auto declares = [](float ports, double peaceful_days) {
        Rivals scene({{2, 1, 3}, {1}, R"("claims": [1])", R"("statecraft": {"ambition": 0})"});
        scene.world.rules.squadrons.budget_share = 10;
        scene.run(3);
        scene.world.rules.statecraft.ambition = 1;
        scene.relation(avalon, brede).grudges = 1;
        scene.relation(avalon, brede).odds = 1;
        Realm& realm = scene.of(avalon);
        realm.ruler.firmness = 0.2;
        realm.statutes.survey[Measure::ports] = ports;
        realm.abroad.peaceful_days = peaceful_days;
        for (int day = 0; day < 30 && scene.world.state.strife.wars.empty(); ++day, ++scene.world.state.tick)
            hold_council(scene.world, realm);
        return !scene.world.state.strife.wars.empty();
    };
    EXPECT_TRUE(declares(40, 160));
    EXPECT_FALSE(declares(40, 80));
    EXPECT_FALSE(declares(39, 160));
}

TEST(WarReasons, ARealmCountsItsDaysOfPeaceFromItsLastWar) {
    Rivals scene({.relation = war_for_near});
    scene.of(avalon).abroad.peaceful_days = 100;
    scene.run(2);
    EXPECT_EQ(scene.of(avalon).abroad.peaceful_days, 0);

    Rivals calm({{2, 1, 3}, {1}, R"("claims": [1])", R"("statecraft": {"ambition": 0})"});
    calm.of(avalon).abroad.peaceful_days = 100;
    calm.run(3);
    EXPECT_EQ(calm.of(avalon).abroad.peaceful_days, 103);
}

TEST(WarReasons, ACouncilCedesAPortOnlyWhenItHasLostFarMoreThanItCosts) {
    const auto cedes = [](double score) {
        Rivals scene({.relation = war_for_near});
        scene.deliver();
        scene.order(OfferPeace{avalon, scene.war().id, {0}});
        scene.deliver();
        scene.relation(brede, avalon).repute.might = 9;
        scene.of(brede).abroad.quarrels.at(0).reckoning.occupation =
            score * scene.war().sides.goals.at(0).cost;
        hold_council(scene.world, scene.of(brede));
        return scene.world.state.strife.wars.empty();
    };
    EXPECT_FALSE(cedes(1.5));
    EXPECT_TRUE(cedes(2.5));
}

TEST(WarReasons, TwoCouncilsThatEachBelieveTheyAreWinningComeToTermsInTime) {
    Rivals scene({{}, {}, war_for_near, R"("wars": {"idle_days": 1000})"});
    scene.deliver();
    scene.of(brede).abroad.quarrels.at(0).reckoning.occupation = -100;
    scene.order(AddWarGoal{brede, scene.war().id, "seize_a_port", PortId{2}});
    scene.deliver();
    int day = 0;
    for (; day < 400 && !scene.world.state.strife.wars.empty(); ++day) {
        scene.world.state.tick += ticks_per_day;
        for (const RealmId id : {avalon, brede}) {
            if (!is_at_war(scene.of(id))) continue;
            scene.of(id).ruler.firmness = 1;
            scene.of(id).abroad.quarrels.at(0).reckoning.occupation = id == avalon ? 100 : -100;
            hold_council(scene.world, scene.of(id));
        }
        scene.deliver();
    }
    EXPECT_GT(day, 60);
    EXPECT_LT(day, 400);
}

}  // namespace

std::set<Reason> reasons_of_wars() {
    std::set<Reason> reasons;
    for (const auto& table : {sea_scenes(), foreign_scenes()}) {
        for (const WarScene& each : table) reasons.insert(each.reasons.begin(), each.reasons.end());
    }
    return reasons;
}

}  // namespace spindrift::sim
