#include "sim/mechanics/realms/membership.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/sim/kingdom.hpp"

namespace spindrift::sim {
namespace {

TEST(Allegiance, AFreePortJoinsOnlyARealmWhoseFlagItHasSeen) {
    const auto joins = [](bool seen) {
        Kingdom scene({.rules = R"("realms": {"joining_per_month": 1, "independence": -1})"});
        if (seen) note_flag(scene.port(2), flag_of(scene.world, scene.port(0)));
        return scene.reign_until(EventKind::port_joined, 12);
    };
    EXPECT_TRUE(joins(true));
    EXPECT_FALSE(joins(false));
}

TEST(Allegiance, AHamletJoinsNoRealm) {
    const auto joins = [](double people) {
        Kingdom scene({.scenario = with(R"("ports": [{"id": 2, "population": $, "capacity": $}])", people),
                       .rules = R"("realms": {"joining_per_month": 1, "independence": -1})"});
        note_flag(scene.port(2), flag_of(scene.world, scene.port(0)));
        return scene.reign_until(EventKind::port_joined, 12);
    };
    EXPECT_TRUE(joins(80));
    EXPECT_FALSE(joins(30));
}

TEST(Allegiance, ALeagueFormsAmongAlliesAndBuysItsWayToACharter) {
    const auto sea = [](double opinion) {
        Kingdom scene(
            {R"("ports": [])",
             with(R"("ports": [{"id": 1, "prosperity": 1}],
            "opinions": [{"port": 1, "of": 2, "value": $}, {"port": 1, "of": 3, "value": $}])",
                  opinion),
             R"("realms": {"founding_per_month": 1}, "population": {"draw_above": 0}, "learning": {"points_per_day": 400})"});
        for (const std::uint32_t ally : {2, 3})
            note_flag(scene.port(1), flag_of(scene.world, scene.port(ally)));
        scene.run(6);
        return scene;
    };
    EXPECT_EQ(sea(0).count(EventKind::realm_founded), 0);
    Kingdom scene = sea(1);
    ASSERT_EQ(scene.count(EventKind::realm_founded), 1);
    EXPECT_TRUE(government_of(scene.world.rules, scene.world.state.realms.at(1).statutes).league);
    ASSERT_TRUE(scene.run_until(EventKind::charter_taken, 100));
    EXPECT_EQ(scene.count(EventKind::reform_enacted), 4);
    EXPECT_FALSE(government_of(scene.world.rules, scene.world.state.realms.at(1).statutes).league);
}

TEST(Allegiance, APortGoesOnServingAnEndedRealmUntilItHears) {
    Kingdom scene;
    const RealmId avalon = scene.realm().id;
    leave_realm(scene.world, scene.port(0), Cause::dwindled);
    scene.run(5);
    EXPECT_TRUE(scene.world.state.realms.empty());
    EXPECT_EQ(scene.port(3).fealty.realm, avalon);
    note_flag(scene.port(3), flag_of(scene.world, scene.port(0)));
    scene.run(1);
    EXPECT_FALSE(scene.port(3).fealty.realm);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Succession, AnOldRulerDiesAndWithNoHeirTheThroneIsDisputed) {
    const auto disputed = [](const char* heir) {
        Kingdom scene({with(R"("ruler": {"age": 110, "has_heir": $})", heir), "",
                       R"("realms": {"days_a_year": 1, "dispute_odds": 0})"});
        const std::string old = scene.realm().ruler.name;
        EXPECT_TRUE(scene.reign_until(EventKind::ruler_raised, 5));
        EXPECT_EQ(scene.first(EventKind::ruler_raised).former.value().name, old);
        scene.reign(1);
        EXPECT_EQ(bonus(scene.world, scene.port(3), Stat::militancy) > 0, scene.has("disputed_succession"));
        return scene.count(EventKind::succession_disputed) > 0;
    };
    EXPECT_TRUE(disputed("false"));
    EXPECT_FALSE(disputed("true"));
}

TEST(Realms, InALivingSeaTheLedgerReconcilesAndTheClassesAreAllThePeople) {
    World world = create_world(5, 60, default_rules());
    ASSERT_GE(world.state.realms.size(), 2U);
    for (int day = 0; day < 100; ++day) {
        for (Tick tick = 0; tick < ticks_per_day; ++tick) step(world);
        world.events.clear();
        ASSERT_EQ(audit_ledger(world.state), "") << "on day " << day;
        for (const Port& port : world.state.ports) {
            double people = 0;
            for (const Calling calling : every<Calling>) people += size_of(port, calling);
            ASSERT_NEAR(people, port.population, 1e-9) << port.name << " on day " << day;
        }
    }
}

TEST(Realms, SwitchedOffTheyLeaveASeaOfFreePorts) {
    World world = create_world(5, 60, default_rules());
    world.rules.realms.enabled = false;
    for (Tick tick = 0; tick < days(2); ++tick) step(world);
    EXPECT_TRUE(world.state.realms.empty());
    for (const Port& port : world.state.ports) EXPECT_FALSE(port.fealty.realm);
    EXPECT_EQ(audit(world), "");
    EXPECT_TRUE(create_world(5, 60, world.rules).state.realms.empty());
}

}  // namespace
}  // namespace spindrift::sim
