#include "sim/pipeline/dynamics.hpp"

#include <gtest/gtest.h>

#include "protocol/files/origin.hpp"
#include "sim/pipeline/history.hpp"

namespace spindrift::sim {
namespace {

TEST(History, IsWorkedOutFromEventsAndEachDaysRealms) {
    World world =
        protocol::build_world({.seed = 1, .islands = 4, .scenario = protocol::Document{"scenario", R"({
        "remove_ships": "all", "remove_realms": "all",
        "every_port": {"population": 100, "gold": 750, "folk": {"bank": {"coin": 0}}},
        "realms": [{"capital": 0, "ports": [1], "gold": 1000}, {"capital": 2}]})"}});
    HistoryGauge gauge(world);
    for (int day = 1; day <= 100; ++day) {
        world.state.tick = days(day);
        // The second realm leads for 20 days, which is too few, and then for good.
        world.state.realms[1].standing.score = (day > 10 && day <= 30) || day > 50 ? 999 : 0;
        if (day == 5)
            world.events = {{.kind = EventKind::realm_founded},
                            {.kind = EventKind::government_changed, .cause = Cause::vote}};
        if (day == 95) world.events = {{.kind = EventKind::realm_ended}};
        gauge.observe(world);
        world.events.clear();
    }
    const RealmHistory whole = gauge.read();
    EXPECT_EQ(std::tuple(whole.realms_least, whole.realms_most, whole.realms_born, whole.realms_ended),
              std::tuple(2U, 2U, 1U, 1U));
    EXPECT_EQ(whole.largest_realm_share, 0.5);
    EXPECT_EQ(whole.leader_changes, 1U);
    EXPECT_EQ(whole.governments_changed.vote, 1U);
    EXPECT_NEAR(whole.idle_gold_share, 0.25, 1e-9);
    const RealmHistory recent = gauge.read(10);
    EXPECT_EQ(std::tuple(recent.realms_born, recent.realms_ended, recent.leader_changes),
              std::tuple(0U, 1U, 0U));
}

TEST(Dynamics, AreWorkedOutFromEventsTheLedgerAndDailyPeople) {
    World world = protocol::build_world({.seed = 1, .islands = 4});
    for (Port& port : world.state.ports) port.population = 100;
    DynamicsGauge gauge(world);
    const auto on_day = [&](int day, EventKind kind, Cause cause = Cause::none) {
        if (world.now() == days(day))
            world.events.push_back(
                {.kind = kind, .tick = world.now(), .port = PortActor{PortId{0}}, .cause = cause});
    };
    for (int day = 1; day <= 200; ++day) {
        world.state.tick = days(day);
        if (day == 100) {
            world.state.ports[0].population = 200;
            world.state.ports[1].population = 199;
            world.state.ports[2].population = world.state.ports[3].population = 50;
        }
        on_day(10, EventKind::haven_fell);
        on_day(20, EventKind::haven_redeemed);
        on_day(49, EventKind::haven_fell);
        on_day(99, EventKind::haven_redeemed);
        on_day(130, EventKind::haven_fell);
        on_day(1, EventKind::famine, Cause::shortage);
        on_day(2, EventKind::famine, Cause::raid);
        on_day(3, EventKind::contract_closed, Cause::expired);
        gauge.observe(world);
        world.events.clear();
    }
    world.state.ledger[Flow::income].gold += 1000;
    world.state.ledger[Flow::extravagance].gold -= 250;
    const Dynamics dynamics = gauge.read(world);
    EXPECT_EQ(dynamics.burned_gold_share, 0.25);
    EXPECT_EQ(dynamics.doubled_share, 0.25);
    EXPECT_EQ(dynamics.halved_share, 0.5);
    EXPECT_EQ(dynamics.expired_contract_share, 1);
    EXPECT_EQ(dynamics.unexplained_famine_share, 0.5);
    EXPECT_DOUBLE_EQ(dynamics.haven_relapse_share, 1.0 / 3);
    EXPECT_EQ(dynamics.median_haven_days, 30);
}

}  // namespace
}  // namespace spindrift::sim
