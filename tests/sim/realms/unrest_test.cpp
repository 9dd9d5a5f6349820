#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

constexpr const char* lettered_labourers =
    R"("every_port": {"folk": {"classes": {"labourers": {"literacy": 0.9, "consciousness": 0.8}}}})";

void seize(Kingdom& scene, std::uint32_t port, std::string_view rebels) {
    scene.run(0.1);
    scene.port(port).fealty.faction = {token_of(rebels), 0, scene.world.now()};
}

TEST(Movements, SuppressionScattersOneAndMakesItMoreRadical) {
    const auto radicalism = [](bool suppressed) {
        Kingdom scene({R"("suppression": 1)", lettered_labourers,
                       R"("politics": {"embittering": 0, "crowd_radicalism": 0})"});
        scene.reign(20);
        const Token cause = scene.members(0, Calling::labourers).cause;
        const auto movement = [&] {
            return *std::ranges::find(scene.port(0).fealty.movements, cause, &Movement::cause);
        };
        if (cause == no_token) throw std::runtime_error("no movement formed");
        if (suppressed) {
            scene.command("suppress_movement",
                          with(R"("cause": "$")", std::string(cause_called(scene.world.rules, cause))));
            EXPECT_EQ(movement().people, 0);
        }
        scene.reign(6);
        return movement().radicalism;
    };
    EXPECT_GT(radicalism(true), radicalism(false) + 0.1);
}

TEST(Movements, OneThatIsIgnoredTakesUpArms) {
    const auto armed = [](double embittering) {
        Kingdom scene({"", lettered_labourers, with(R"("politics": {"embittering": $})", embittering)});
        return scene.run_until([&] { return scene.members(0, Calling::labourers).agitation > 0.2; }, 60);
    };
    EXPECT_TRUE(armed(0.2));
    EXPECT_FALSE(armed(0));
}

TEST(Rebels, MilitantClassesOrganiseRiseAndSeizeThePort) {
    const auto seized = [](double militancy) {
        Kingdom scene({"", lettered_labourers,
                       with(R"("society": {"quell_odds": 0, "quell_firmness": 0}, "modifiers": {
            "sore": {"of": "port", "when": [{"measure": "in_realm", "above": 0}], "effects": [{"stat": "militancy", "amount": $}]}})",
                            militancy)});
        return scene.reign_until(EventKind::port_seized, 60);
    };
    EXPECT_TRUE(seized(0.4));
    EXPECT_FALSE(seized(0));
}

TEST(Rebels, ThoseWhoHoldTheCapitalChangeTheGovernment) {
    Kingdom scene;
    seize(scene, 0, "barricade_republicans");
    ASSERT_TRUE(scene.reign_until(EventKind::government_changed, 12));
    EXPECT_EQ(scene.first(EventKind::government_changed).cause, Cause::revolution);
    EXPECT_TRUE(scene.has("free_republic"));
    scene.reign(2);
    EXPECT_FALSE(scene.port(0).fealty.is_held());
}

TEST(Rebels, AHeldPortPaysNothingAndBreaksAwayUnlessItIsRetaken) {
    const auto stays = [](bool restored) {
        Kingdom scene({R"("budget": {"spending": {"arms": 0}})"});
        seize(scene, 3, "separatists");
        scene.reign(3);
        EXPECT_EQ(scene.port(3).fealty.chest.gold_account.yesterday[Flow::poor_taxes], 0);
        if (restored) scene.command("restore_order", R"("port": "Far")");
        scene.reign(50);
        EXPECT_EQ(scene.count(EventKind::port_retaken), restored ? 1 : 0);
        return static_cast<bool>(scene.port(3).fealty.realm);
    };
    EXPECT_TRUE(stays(true));
    EXPECT_FALSE(stays(false));
}

TEST(Rebels, PatriotsFoundARealmThatKeepsItsLearning) {
    Kingdom scene({R"("learning": ["traverse_boards"], "budget": {"spending": {"arms": 0}})"});
    seize(scene, 3, "patriots");
    ASSERT_TRUE(scene.reign_until(EventKind::realm_founded, 60));
    const Realm& born = scene.world.state.realms.at(1);
    EXPECT_EQ(born.capital, PortId{3});
    EXPECT_TRUE(in_force(born.statutes, token_of("traverse_boards")));
    EXPECT_NE(born.colour, scene.realm().colour);
}

TEST(Rebels, TheyDefectToARealmThatTheyHaveSeenAndAdmire) {
    Kingdom scene(
        {R"("budget": {"spending": {"arms": 0}})", R"("realms": [{"capital": 2, "council_sits": false}])"});
    const RealmId other = scene.world.state.realms.at(1).id;
    seize(scene, 3, "separatists");
    scene.reign(40);
    scene.port(3).flags = {{.port = PortId{2}, .realm = other, .renown = 2}};
    scene.port(3).flags.front().seen = scene.world.now();
    ASSERT_TRUE(scene.reign_until(EventKind::port_joined, 20));
    EXPECT_EQ(scene.port(3).fealty.realm, other);
}

TEST(Crime, TakesRootWhereNobodyIsPaidToFightIt) {
    const auto days_of_crime = [](double spending) {
        Kingdom scene(
            {with(R"("budget": {"taxes": {"poor": 0.3}, "spending": {"administration": $}})", spending), "",
             R"("politics": {"crime_per_month": 0.5})"});
        double total = 0;
        for (int day = 0; day < 200; ++day) {
            scene.reign(1);
            total += scene.reading(0, Measure::crime) + scene.reading(1, Measure::crime);
        }
        return total;
    };
    EXPECT_GT(days_of_crime(0), 2 * days_of_crime(1) + 20);
}

}  // namespace
}  // namespace spindrift::sim
