#include "sim/pipeline/dynamics.hpp"

#include <gtest/gtest.h>

#include "protocol/files/origin.hpp"

namespace spindrift::sim {
namespace {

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
