// A name, the offices that it leads to, and the leaderboard.
#include "protocol/chronicle/redaction.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/types.hpp"
#include "protocol/views/leaderboard.hpp"
#include "tests/sim/career.hpp"
#include "tests/sim/rivals.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* the_throne_for_anne = R"({"kind": "grant_throne", "id": 0, "realm": 0})";
constexpr const char* a_wood_voyage = R"({"kind": "buy", "good": "wood"}, {"kind": "sail_to", "port": "Near"},
    {"until": "made_port"}, {"kind": "sell", "good": "wood"})";

bool anne_may_command(Career& scene) {
    return is_hers_to_send(scene.world, anne, CallElection{RealmId{0}});
}

TEST(Names, AreMadeByLandingCargoesInPersonAndLeadToTheThrone) {
    Career scene({.rules = R"("careers": {"name_share": 10, "throne_name": 0.1, "throne_gold": 9000})"});
    const std::string claim = R"({"kind": "take_office", "office": "throne"})";
    EXPECT_EQ(scene.tries(claim), "no_name");
    scene.does(a_wood_voyage);
    EXPECT_GT(scene.player().fame, 0);
    EXPECT_EQ(scene.tries(claim), "no_such_office");
    scene.sails_to("Home");
    const double treasury = scene.realm().gold;
    EXPECT_FALSE(anne_may_command(scene));
    scene.does(claim);
    EXPECT_TRUE(anne_may_command(scene));
    EXPECT_EQ(scene.realm().ruler.name, "Anne");
    EXPECT_EQ(scene.realm().gold, treasury + 9000);

    const double name = name_with(scene.player(), scene.realm().id);
    scene.does(R"("hand_over", {"until": "cargo_sold"})");
    EXPECT_EQ(name_with(scene.player(), scene.realm().id), name);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Offices, ACrownsCommissionIsPaidAndOutlastsAPorts) {
    Career scene({R"("budget": {"taxes": {"poor": 0.3}})", "",
                  R"("careers": {"commission_name": 0}, "navy": {"commission_days": 1})"});
    scene.does(
        R"({"kind": "take_office", "office": "commission"}, {"kind": "take_commission", "player": 1}, 5)");
    EXPECT_EQ(scene.own().role, Role::privateer);
    EXPECT_EQ(scene.own(bart).role, Role::merchant);
    EXPECT_GT(scene.at_home().deposit, 0);
    scene.does(R"("leave_office", 0.1)");
    EXPECT_EQ(scene.own().role, Role::merchant);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Offices, AMagistrateSetsTheAgendaOutlastsATermAndCanBeOverthrown) {
    Career scene({.rules = R"("careers": {"magistracy_name": 0}, "policy": {"tenure_days": 1},
        "society": {"quell_odds": 0, "quell_skill": 0, "quell_firmness": 0})"});
    scene.does(
        R"({"kind": "take_office", "office": "magistracy"}, {"kind": "set_agenda", "agenda": "fortify"}, "lay_up", 4)");
    EXPECT_EQ(scene.port(0).magistrate()->name, "Anne");
    EXPECT_NE(find_modifier(scene.port(0), "fortify"), nullptr);
    EXPECT_NEAR(scene.player().absence->lines[AccountHeading::pay], 4 * 20, 1e-6);

    scene.port(0).unrest.rising_until = scene.world.now() + 1;
    ASSERT_TRUE(scene.run_until(EventKind::office_lost, 1));
    EXPECT_EQ(scene.player().incidents.at(0).kind, EventKind::overthrow);
    EXPECT_FALSE(scene.player().office);
}

TEST(Offices, APirateWithANameBadEnoughTakesAHavenAndItsLordsCut) {
    Career scene({.rules = R"("careers": {"haven_name": 0.3})"});
    scene.does(R"({"kind": "sail_to", "point": {"x": 1000, "y": 2000}}, 0.2, "raise_black_flag")");
    scene.sails_to("South");
    scene.does(
        R"({"kind": "take_office", "office": "haven"}, {"kind": "set_agenda", "war_agenda": "hoard"})");
    PirateLord& lord = *scene.port(2).lord();
    EXPECT_EQ(lord.name, "Anne");
    EXPECT_EQ(lord.hoard, 0) << "what she paid went with the old lord";
    scene.set(lord.hoard, 90);
    scene.run(1);
    EXPECT_EQ(holding_in(scene.player(), PortId{2}).deposit, 90);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Thrones, TheCouncilDoesOnlyWhatSheLeavesToItAndEverythingWhileSheIsAway) {
    const auto studies = [](const std::string& orders) {
        Career scene({R"("council_sits": true)"});
        scene.does(the_throne_for_anne + orders + ", 4");
        return !scene.realm().research.subject.empty();
    };
    EXPECT_FALSE(studies(""));
    EXPECT_FALSE(studies(R"(, {"kind": "set_council", "realm": 0, "offices": ["treasury"]})"));
    EXPECT_TRUE(studies(R"(, {"kind": "set_council", "realm": 0, "offices": ["learning"]})"));
    EXPECT_TRUE(studies(R"(, {"kind": "set_regency", "realm": 0})"));
    EXPECT_TRUE(studies(R"(, "leave_office")"));
}

TEST(Thrones, HerOrdersReachAPortOrASquadronOnlyWhenAShipBringsThem) {
    Rivals scene({.of_avalon = {.frigates = 1}, .relation = war_for_near});
    sign_on_at_home(scene, "Anne");
    scene.order(GrantThrone{anne, avalon});
    scene.order(SendSquadron{avalon, Task::blockade, scene.of(brede).capital, 1});
    scene.run(0.3);
    const auto squadron = [&] { return scene.world.state.strife.squadrons.at(0); };
    scene.order(RecallSquadron{avalon, squadron().id});
    scene.order(SetBudget{.realm = avalon, .tariff = 0.07});
    scene.run(0.3);
    EXPECT_EQ(squadron().done, Cause::none);
    EXPECT_EQ(scene.port(0).fealty.statutes.budget.tariff, 0.07);
    EXPECT_NE(scene.port(2).fealty.statutes.budget.tariff, 0.07);
    scene.deliver();
    EXPECT_EQ(scene.port(2).fealty.statutes.budget.tariff, 0.07);
}

TEST(Thrones, SheCanBeVotedOut) {
    Career scene(
        {R"("government": "free_republic", "party": "old_landed_interest", "laws": ["equal_votes"])",
         R"("every_port": {"folk": {"classes": {"labourers": {"literacy": 0.8, "consciousness": 0.7}}}})"});
    scene.does(the_throne_for_anne);
    scene.command("call_election");
    ASSERT_TRUE(scene.reign_until(EventKind::office_lost, 30));
    EXPECT_EQ(scene.player().incidents.at(0).cause, Cause::vote);
    EXPECT_FALSE(anne_may_command(scene));
    EXPECT_TRUE(scene.realm().council_sits);
}

TEST(Thrones, SheCanBeOverthrownButDoesNotDieOfAge) {
    Career scene({.rules = R"("realms": {"days_a_year": 1})"});
    scene.does(the_throne_for_anne);
    scene.realm().ruler.age = 120;
    scene.reign(3);
    ASSERT_TRUE(anne_may_command(scene));
    Faction& rebels = scene.port(0).fealty.faction;
    rebels.kind = token_of("barricade_republicans");
    rebels.holding_since = scene.world.now();
    ASSERT_TRUE(scene.reign_until(EventKind::office_lost, 12));
    EXPECT_EQ(scene.player().incidents.at(0).cause, Cause::revolution);
    EXPECT_FALSE(anne_may_command(scene));
}

TEST(Thrones, AreEmptiedWhenTheHostClosesThemOrRemovesHer) {
    for (const bool removed : {true, false}) {
        Career scene;
        scene.does(the_throne_for_anne);
        if (removed) scene.does(R"({"kind": "remove_player", "id": 0})");
        scene.world.rules.careers.thrones = removed;
        EXPECT_FALSE(anne_may_command(scene));
        scene.run(0.1);
        EXPECT_NE(scene.realm().ruler.name, "Anne");
        EXPECT_TRUE(scene.realm().council_sits);
    }
}

TEST(Offices, HerNameIsChangedOrWithheldWhereverSheRules) {
    Career scene({.rules = R"("careers": {"magistracy_name": 0})"});
    scene.does(std::string(the_throne_for_anne) +
               R"(, {"kind": "take_office", "player": 1, "office": "magistracy"},
        {"kind": "rename_player", "id": 0, "name": "Queenie"}, {"kind": "rename_player", "id": 1, "name": "Burgess"}, "lay_up")");
    EXPECT_EQ(scene.realm().ruler.name, "Queenie");
    EXPECT_EQ(scene.port(0).magistrate()->name, "Burgess");
    protocol::Redactions{{"Queenie", "Burgess"}}.withhold_in(scene.world);
    std::string kept = protocol::to_json_text(scene.world.state);
    for (const Event& event : scene.world.events) kept += protocol::to_json_text(event);
    for (const char* name : {"Queenie", "Burgess"}) EXPECT_EQ(kept.find(name), std::string::npos) << name;
}

TEST(Leaderboard, RanksForAllTimeAndByTheGainOverASpan) {
    using protocol::Merit;
    Career scene;
    const auto leader = [&](Merit by, std::optional<Tick> days) {
        return placings(scene.world, by, days).at(0);
    };
    EXPECT_EQ(placings(scene.world, Merit::worth, {}).at(1).rank, 1U) << "they are level";
    scene.run(0.1);
    scene.set(scene.own(bart).gold, rich_purse + 5000);
    scene.does(std::string("45,") + a_wood_voyage);
    EXPECT_EQ(leader(Merit::worth, {}).row.player.id, bart);
    EXPECT_EQ(leader(Merit::worth, 100).score, 5000);
    EXPECT_EQ(leader(Merit::worth, 5).row.player.id, anne);
    EXPECT_NEAR(leader(Merit::worth, 5).score, scene.worth() - rich_purse, 0.01);
    EXPECT_EQ(leader(Merit::fame, {}).row.player.id, anne);
    EXPECT_EQ(leader(Merit::infamy, {}).score, 0);
    EXPECT_LT(scene.player().milestones.size(), 36U);
}

}  // namespace
}  // namespace spindrift::sim
