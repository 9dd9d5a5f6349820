#include <gtest/gtest.h>

#include <map>

#include "protocol/files/origin.hpp"
#include "protocol/stream/streamer.hpp"
#include "sim/pipeline/intents.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::protocol {
namespace {

// Each channel's work takes `cost`, and each chore has 1 a frame.
class Frames : public testing::Test {
protected:
    void watch(ChannelKey key) {
        demands.push_back({.key = key, .delta = {{true, false}}, .keyframe = {{true, false}}});
    }

    void watch_helms(std::uint32_t count) {
        for (std::uint32_t player = 0; player < count; ++player) {
            const std::string name = std::to_string(player);
            sim::apply(world, sim::SignOn{name, std::string(64 - name.size(), 'a') + name});
            watch(helm_channel(player));
        }
    }

    // As a viewer would take it. Gives the channels whose keyframes came.
    std::vector<ChannelKey> next_frame() {
        for (sim::Tick substep = 0; substep < sim::helm_period; ++substep) sim::step(world);
        std::vector<ChannelKey> opened;
        for (const ChannelUpdate& update : streamer.encode(world, demands)) {
            if (!update.keyframe[Form::binary].empty()) {
                std::ranges::find(demands, update.key, &ChannelDemand::key)->keyframe = {};
                opened.push_back(update.key);
            } else {
                EXPECT_EQ(update.seq, seqs.at(update.key) + 1);
                ++deltas[update.key];
            }
            seqs[update.key] = update.seq;
        }
        return opened;
    }

    sim::World world = build_world({.seed = 1, .islands = 24});
    double cost = 1;
    double now = 0;
    Streamer streamer{{1, [this] { return now += cost; }}};
    std::vector<ChannelDemand> demands;
    std::map<ChannelKey, std::uint64_t> seqs;
    std::map<ChannelKey, int> deltas;
};

TEST_F(Frames, HelmsPastTheBudgetAreRenewedLessOftenAndAllAlike) {
    watch_helms(60);
    cost = 0;
    EXPECT_EQ(next_frame().size(), 60);
    cost = 1;
    for (int frame = 0; frame < 100; ++frame) next_frame();
    // Three a frame, with what the other two chores leave, in place of six.
    for (const ChannelDemand& helm : demands) EXPECT_NEAR(deltas[helm.key], 5, 1);
}

TEST_F(Frames, TheKeyframeThatHasWaitedLongestGoesFirst) {
    const auto tile = [](int column) {
        return Channel{ChannelKind::lanes, {0, std::uint8_t(column), 0}}.key();
    };
    const ChannelKey patient = Channel{ChannelKind::news}.key();
    for (int frame = 0; frame < 2; ++frame) {
        demands.clear();
        for (int column = 0; column < 10; ++column) watch(tile(frame * 10 + column));
        watch(patient);
        const auto opened = next_frame();
        ASSERT_EQ(opened.size(), 3);
        EXPECT_EQ(opened.back() == patient, frame == 1);
    }
}

TEST_F(Frames, ACostlyKeyframeIsPaidOffBeforeTheNext) {
    watch_helms(2);
    cost = 30;
    EXPECT_EQ(next_frame().size(), 1);
    cost = 0;
    for (int frame = 0; frame < 9; ++frame) EXPECT_TRUE(next_frame().empty());
    EXPECT_EQ(next_frame().size(), 1);
}

TEST_F(Frames, ShipsMoveAsOftenWhileHelmsAndKeyframesAreBehind) {
    const ChannelKey ships = Channel{ChannelKind::hot, {2, 0, 0}}.key();
    watch(ships);
    watch_helms(150);
    next_frame();
    Streamer unhurried;
    const std::array alone{demands.front()};
    unhurried.encode(world, alone);
    std::size_t changes = 0;
    for (int frame = 0; frame < 60; ++frame) {
        next_frame();
        changes += unhurried.encode(world, alone).size();
    }
    EXPECT_TRUE(demands.back().keyframe[Form::binary]);
    EXPECT_GT(changes, 10);
    EXPECT_EQ(deltas[ships], changes);
}

}  // namespace
}  // namespace spindrift::protocol
