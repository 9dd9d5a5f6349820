#include <gtest/gtest.h>

#include "sim/mechanics/realms/provinces.hpp"
#include "sim/mechanics/wars/isles.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/founding.hpp"
#include "tests/sim/rivals.hpp"

namespace spindrift::sim {
namespace {

constexpr PortId isle{4};

RivalsSetup with_a_wild_isle() {
    return {
        {0, 1},
        {0, 1},
        "",
        R"("colonies": {"wild_share": 0.25, "hardihood": 1, "stake_points": 0, "colony_points": 0, "party_days": 0, "claim_days": 8})"};
}

void send_party(Rivals& scene, RealmId realm, Task task = Task::settle) {
    scene.order(SendSquadron{realm, task, isle});
    ASSERT_TRUE(scene.campaign_until([&] { return scene.world.state.strife.squadrons.empty(); }, 5));
    scene.run(0.2);
}

TEST(WildIsles, TheyComeAfterThePortsWhichAreAsTheyWouldBeWithoutThem) {
    Rules none = default_rules();
    none.colonies.wild_share = 0;
    const World plain = create_world(7, 100, none);
    const World wild = create_world(7, 100, default_rules());
    ASSERT_EQ(wild.state.ports.size(), 114U);
    for (const Port& port : plain.state.ports) {
        EXPECT_EQ(wild.port(port.id).name, port.name);
        EXPECT_EQ(wild.position(port.id), plain.position(port.id));
        EXPECT_EQ(wild.port(port.id).primary, port.primary);
        EXPECT_EQ(wild.derived.neighbours[port.id.value], plain.derived.neighbours[port.id.value]);
    }
}

TEST(Colonies, TwoRealmsRaceForOneIsleAndTheOneThatSendsMoreWinsIt) {
    Rivals scene(with_a_wild_isle());
    send_party(scene, avalon);
    send_party(scene, brede);
    EXPECT_EQ(find_prospectus(scene.of(brede), isle)->rival, avalon);
    send_party(scene, brede);
    send_party(scene, avalon);
    send_party(scene, avalon);
    EXPECT_EQ(find_race(scene.world, isle)->phase, RacePhase::contest);
    EXPECT_TRUE(scene.port(4).wild);
    send_party(scene, avalon, Task::proclaim);
    EXPECT_EQ(scene.port(4).fealty.realm, avalon);
    EXPECT_EQ(scene.port(4).fealty.tenure, Tenure::protectorate);
    send_party(scene, brede);
    EXPECT_TRUE(find_prospectus(scene.of(brede), isle)->closed);
    scene.run(10);
    EXPECT_GT(scene.port(4).population, 20);
    EXPECT_EQ(audit(scene.world), "");
}

TEST(Colonies, AWarForOneLeavesItToTheVictor) {
    Rivals scene(with_a_wild_isle());
    for (const RealmId realm : {brede, avalon, brede}) send_party(scene, realm);
    scene.order(DeclareWar{avalon, brede, "win_a_colony", isle});
    scene.make_peace({0});
    scene.run(2);
    const Prospectus* won = find_prospectus(scene.of(avalon), isle);
    EXPECT_TRUE(won != nullptr && won->won);
    send_party(scene, avalon, Task::proclaim);
    EXPECT_EQ(scene.port(4).fealty.realm, avalon);
}

TEST(Colonies, AProtectorateBecomesAColonyAndThenAState) {
    Rivals scene(with_a_wild_isle());
    send_party(scene, avalon);
    scene.run(8);
    send_party(scene, avalon, Task::proclaim);
    scene.order(RaiseColony{avalon, isle});
    scene.deliver();
    EXPECT_EQ(scene.port(4).fealty.tenure, Tenure::colony);
    find_province(scene.of(avalon), isle)->report.readings[Measure::administration] = 0.1;
    EXPECT_THROW(scene.order(RaiseColony{avalon, isle}), std::runtime_error);
    find_province(scene.of(avalon), isle)->report.readings[Measure::administration] = 0.6;
    scene.order(RaiseColony{avalon, isle});
    scene.deliver();
    EXPECT_EQ(scene.port(4).fealty.tenure, Tenure::state);
}

TEST(Colonies, OneThatHasGrownBreaksAwayWhereAStateStays) {
    const auto leaves = [](Tenure tenure) {
        Rivals scene({.rules = R"("realms": {"leaving_per_month": 1, "reach_days": 0.25})"});
        scene.port(1).fealty.tenure = tenure;
        return scene.campaign_until(EventKind::port_seceded, 30) &&
               scene.first(EventKind::port_seceded).port->name == "Near";
    };
    EXPECT_TRUE(leaves(Tenure::colony));
    EXPECT_FALSE(leaves(Tenure::state));
}

}  // namespace
}  // namespace spindrift::sim
