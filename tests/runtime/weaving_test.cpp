#include "sim/pipeline/weaving.hpp"

#include <gtest/gtest.h>

#include "protocol/files/origin.hpp"
#include "protocol/intents/intent.hpp"
#include "protocol/records/checkpoint.hpp"
#include "sim/lanes/waters.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::sim {
namespace {

void live(World& world, Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) step(world);
}

TEST(Weavings, BegunEarlierGiveWhatAReplayWould) {
    World world = protocol::build_world({.seed = 1, .islands = 40});
    const Reweave intent{.pins = {{150, 150, true}}, .links = {{.from = {.pin = 0}, .to = {PortId{3}}}}};
    Weaving weaving(world, intent);
    live(world, 600);
    weaving.weave();
    World replayed = world;
    ASSERT_TRUE(weaving.fits(world));
    ASSERT_FALSE(weaving.refusal());
    weaving.apply_to(world);
    EXPECT_NE(world.derived.waters->lanes, replayed.derived.waters->lanes);
    protocol::apply(replayed, intent);
    EXPECT_EQ(world.derived.waters->lanes, replayed.derived.waters->lanes);
    EXPECT_EQ(world.derived.waters->buoyage.buoys, replayed.derived.waters->buoyage.buoys);
    live(world, 1200);
    live(replayed, 1200);
    EXPECT_EQ(protocol::digest(protocol::value_of(world.state)),
              protocol::digest(protocol::value_of(replayed.state)));
}

TEST(Weavings, NoLongerFitOnceTheRulesHaveChanged) {
    World world = protocol::build_world({.seed = 1, .islands = 12});
    const Weaving weaving(world, {});
    protocol::apply(world, protocol::SetRules{{R"({"lanes": {"loop_cells": 3}})"}});
    EXPECT_FALSE(weaving.fits(world));
}

}  // namespace
}  // namespace spindrift::sim
