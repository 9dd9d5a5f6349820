#include "sim/mechanics/realms/learning.hpp"
#include "sim/systems/realms/parts.hpp"
#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* an_awakened_people = R"("every_port": {"folk": {"classes": {
    "labourers": {"literacy": 0.8, "consciousness": 0.7}, "artisans": {"literacy": 0.8, "consciousness": 0.7},
    "mariners": {"literacy": 0.8, "consciousness": 0.7}}}})";

// The ballots of Home, Near and Far, each a list of votes in the order of the rules' parties.
std::string winner_by(const std::string& law, const std::vector<std::vector<double>>& ballots) {
    Kingdom scene({with(R"("government": "chartered_monarchy", "laws": ["$"])", law)});
    scene.command("call_election");
    Realm& realm = scene.realm();
    for (std::size_t port = 0; port < ballots.size(); ++port)
        realm.provinces[port].report.ballot = {realm.statutes.polling, ballots[port]};
    scene.world.state.tick = realm.statutes.polling + days(scene.world.rules.politics.counting_days);
    hold_elections(scene.world, realm);
    return realm.election.winner;
}

TEST(Elections, AWiderFranchiseChangesWhoWins) {
    const auto winner = [](const char* franchise) {
        Kingdom scene(
            {with(R"("government": "chartered_monarchy", "laws": ["$"])", franchise), an_awakened_people});
        scene.command("call_election");
        EXPECT_TRUE(scene.reign_until(EventKind::election_held, 30));
        EXPECT_EQ(scene.realm().election.returns, 3U);
        EXPECT_TRUE(scene.has(scene.realm().election.winner));
        return scene.realm().election.winner;
    };
    EXPECT_NE(winner("votes_for_the_rich"), winner("equal_votes"));
}

TEST(Elections, TheThreeWaysOfCountingGiveThreeWinnersFromTheSameBallots) {
    // The first party carries two ports narrowly, the third has most seats, and the last most votes.
    const std::vector<std::vector<double>> ballots{
        {41, 0, 40, 0, 19}, {41, 0, 40, 0, 19}, {0, 0, 68, 0, 112}};
    EXPECT_EQ(winner_by("one_voice_a_port", ballots), "old_landed_interest");
    EXPECT_EQ(winner_by("seats_by_share", ballots), "exchange_party");
    EXPECT_EQ(winner_by("one_count_for_all", ballots), "fore_deck_union");
}

TEST(Elections, APortThatNeverHeardOfOneHasNoSay) {
    Kingdom scene({R"("government": "chartered_monarchy")"});
    scene.command("call_election");
    ASSERT_TRUE(scene.run_until(EventKind::election_held, 30));
    EXPECT_EQ(scene.realm().election.returns, 1U);
}

TEST(Elections, AWinningPartyBringsInTheGovernmentThatItPromised) {
    Kingdom scene({R"("government": "chartered_monarchy", "laws": ["equal_votes"])", an_awakened_people});
    const PersonId prince = scene.realm().ruler.id;
    scene.command("call_election");
    ASSERT_TRUE(scene.reign_until(EventKind::government_changed, 30));
    EXPECT_EQ(scene.first(EventKind::government_changed).cause, Cause::vote);
    EXPECT_TRUE(scene.has(party_of(scene.world.rules, scene.realm().statutes).government));
    EXPECT_NE(scene.realm().ruler.id, prince);
}

TEST(Elections, AFocusWinsLoyaltyThatWinsVotes) {
    const auto share = [](bool canvassed) {
        Kingdom scene({R"("government": "merchant_oligarchy")"});
        if (canvassed) scene.command("set_focus", R"("port": "Home", "focus": "canvass_for_the_old_order")");
        scene.reign(100);
        scene.command("call_election");
        EXPECT_TRUE(scene.reign_until(EventKind::election_held, 30));
        return scene.port(0).fealty.ballot.votes.front() / size_of(scene.port(0), Calling::gentry);
    };
    EXPECT_GT(share(true), share(false) * 1.05);
}

TEST(Reforms, AHouseOfCommonsPassesWhatAHouseOfNotablesWillNot) {
    const auto votes = [](const char* house) {
        Kingdom scene({with(R"("government": "chartered_monarchy", "laws": ["equal_votes", "$"])", house),
                       an_awakened_people, R"("politics": {"movement_weight": 0})"});
        scene.reign(100);
        return votes_for(scene.world, scene.realm(),
                         find_law(scene.world.rules, token_of("assize_of_wages")));
    };
    EXPECT_GT(votes("house_of_commons"), 0.5);
    EXPECT_LT(votes("house_of_notables"), 0.5);
}

TEST(Reforms, OneThatIsPassedChangesWhatItNames) {
    const auto income = [](bool reformed) {
        Kingdom scene;
        scene.realm().upper_house = {0, 0, 0, 0, 1};
        if (reformed) scene.command("enact_reform", R"("law": "assize_of_wages")");
        scene.reign(2);
        return scene.members(1, Calling::labourers).income / scene.members(1, Calling::gentry).income;
    };
    EXPECT_NEAR(income(true) / income(false), 1.1, 0.02);
}

TEST(Affairs, ADecisionCostsItsGoldAndLaysItsModifierForItsTime) {
    Kingdom scene({R"("learning": ["parish_registers"])", "", R"("decisions": {"take_a_census": {"outcomes": [
        {"change": "gold", "amount": -50}, {"change": "modifier", "name": "fresh_census", "amount": 6}]}})"});
    const double gold = scene.realm().gold;
    scene.command("take_decision", R"("decision": "take_a_census")");
    EXPECT_NEAR(scene.realm().gold, gold - 3 * 50, 1e-6);
    EXPECT_EQ(bonus(scene.world, scene.port(1), Stat::tax_yield), 0);
    scene.reign(4);
    EXPECT_EQ(bonus(scene.world, scene.port(1), Stat::tax_yield), 0.1);
    scene.reign(4);
    EXPECT_EQ(bonus(scene.world, scene.port(1), Stat::tax_yield), 0);
}

TEST(Affairs, AnEventWaitsForAChoiceAndThenTakesItsFirstOption) {
    const auto prestige = [](bool chosen) {
        Kingdom scene(
            {R"("prestige": 0)", "", R"("realm_events": [{"name": "comet", "mean_days": 1, "lasts_days": 3,
            "respite_days": 99, "options": [{"name": "hide"},
                                            {"name": "feast", "outcomes": [{"change": "prestige", "amount": 50}]}]}])"});
        EXPECT_TRUE(scene.run_until(EventKind::realm_event, 2));
        if (chosen) scene.command("choose_option", R"("event": "comet", "option": "feast")");
        scene.run(5);
        EXPECT_EQ(scene.first(EventKind::option_chosen).subject, chosen ? "feast" : "hide");
        return scene.realm().prestige;
    };
    EXPECT_GT(prestige(true), prestige(false) + 45);
}

TEST(Affairs, AModifierCanHoldByAConditionOrGrowWithAMeasure) {
    Kingdom scene({.rules = R"("modifiers": {
        "gilded": {"of": "realm", "when": [{"measure": "treasury", "above": 1000}], "effects": [{"stat": "births", "amount": 0.5}]},
        "readers": {"of": "port", "scale": "literacy", "effects": [{"stat": "fishing", "amount": 2}]}})"});
    scene.reign(6);
    EXPECT_EQ(bonus(scene.world, scene.port(1), Stat::births), 0.5);
    EXPECT_EQ(bonus(scene.world, scene.port(2), Stat::births), 0);
    EXPECT_NEAR(bonus(scene.world, scene.port(2), Stat::fishing), 2 * scene.reading(2, Measure::literacy),
                0.01);
    scene.set(scene.realm().gold, 0);
    scene.reign(6);
    EXPECT_EQ(bonus(scene.world, scene.port(1), Stat::births), 0);
}

}  // namespace
}  // namespace spindrift::sim
