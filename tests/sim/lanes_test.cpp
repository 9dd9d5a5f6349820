#include <gtest/gtest.h>

#include <bit>
#include <set>

#include "sim/lanes/chart.hpp"
#include "sim/lanes/checks.hpp"
#include "sim/lanes/pilot_book.hpp"
#include "sim/lanes/routing.hpp"
#include "sim/lanes/runs.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/intents.hpp"

namespace spindrift::sim {
namespace {

World sea_of(std::uint32_t islands, std::uint64_t seed = 1) {
    return create_world(seed, islands, default_rules());
}

const Waters& waters_of(const World& world) {
    return *world.derived.waters;
}

bool crosses_land(const World& world, Vec2 from, Vec2 to, PortId except = {}) {
    bool crosses = false;
    each_island_near(world, from, distance(from, to) + 200, [&](const Hazard& island) {
        crosses = crosses || (island.port != except &&
                              within(nearest_on_run(from, to, island.centre), island.centre, island.shore));
    });
    return crosses;
}

// Walks the net from one harbour, against the islands themselves and without the checks under test.
void expect_sound_net(const World& world) {
    const Waters& waters = waters_of(world);
    std::vector<Cell> walked{waters.harbours[0]};
    std::vector<bool> reached(waters.lanes.size());
    reached[walked[0]] = true;
    for (std::size_t next = 0; next < walked.size(); ++next) {
        for (const Compass way : every<Compass>) {
            if (!has(waters.lanes[walked[next]], way)) continue;
            const Cell beyond = waters.beside(walked[next], way);
            ASSERT_FALSE(crosses_land(world, waters.centre(walked[next]), waters.centre(beyond)));
            if (!reached[beyond]) walked.push_back(beyond);
            reached[beyond] = true;
        }
    }
    for (const Port& port : world.state.ports) {
        const Cell harbour = waters.harbours[port.id.value];
        ASSERT_TRUE(reached[harbour]);
        ASSERT_LT(distance(waters.centre(harbour), world.position(port.id)),
                  world.island(port.id).shore + 200);
    }
    EXPECT_EQ(walked.size(), waters.lane_cells);
    EXPECT_LT(walked.size() * 10, waters.water_cells);
    EXPECT_FALSE(waters.fault);
}

TEST(Lanes, PassAllFourChecksOverManySeedsAndSizes) {
    for (const auto& [islands, seeds] :
         {std::pair{2, 150}, {3, 150}, {7, 150}, {24, 100}, {60, 40}, {250, 8}, {2000, 1}}) {
        for (int seed = 0; seed < seeds; ++seed) {
            SCOPED_TRACE(testing::Message() << islands << " islands, seed " << seed);
            expect_sound_net(sea_of(islands, seed));
        }
    }
}

TEST(Lanes, PassTheChecksInTheMostCrowdedSeaThatRulesAllow) {
    Rules rules = default_rules();
    rules.founding.area_per_island = 600000;
    rules.lanes.loop_cells = 16;
    for (int seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        expect_sound_net(create_world(seed, 4 + seed / 2, rules));
    }
}

TEST(Lanes, EachCheckCatchesItsOwnFault) {
    const World world = sea_of(24);
    const auto fault_after = [&](auto spoil) {
        Waters waters = waters_of(world);
        spoil(waters);
        return check_net(waters).value().code;
    };
    EXPECT_EQ(fault_after([](Waters& net) { net.lanes[net.harbours[5]] = 0; }), RefusalCode::port_off_net);
    EXPECT_EQ(fault_after([](Waters& net) { net.ground[net.harbours[5]] = Ground::land; }),
              RefusalCode::lane_on_land);
    const auto lay_stray_lane = [](Waters& net) {
        net.lanes[0] = way_of(Compass::east);
        net.lanes[1] = way_of(Compass::west);
    };
    EXPECT_EQ(fault_after(lay_stray_lane), RefusalCode::net_split);
    const auto drain = [](Waters& net) {
        for (Cell cell = 0; cell < net.lanes.size(); ++cell) {
            if (net.lanes[cell] == 0 && cell % 5 != 0) net.ground[cell] = Ground::land;
        }
    };
    EXPECT_EQ(fault_after(drain), RefusalCode::too_much_lane);
}

TEST(Lanes, ShareTrunksBecauseALaneIsCheapToFollow) {
    Rules dear = default_rules();
    dear.lanes.lane_cost = dear.lanes.open_water_cost;
    Rules no_loops = default_rules();
    no_loops.lanes.loop_cells = 0;
    const std::uint32_t usual = waters_of(sea_of(60)).lane_cells;
    EXPECT_LT(usual, waters_of(create_world(1, 60, dear)).lane_cells);
    EXPECT_GT(usual, waters_of(create_world(1, 60, no_loops)).lane_cells);
}

TEST(Lanes, AreSharedByACopyAndRebuiltTheSame) {
    World world = sea_of(60);
    apply(world, Reweave{{{150, 150, true}}, {{{PortId{0}}, {.pin = 0}}}});
    World copy = world;
    EXPECT_EQ(copy.derived.waters, world.derived.waters);
    rebuild_derived(copy);
    EXPECT_NE(copy.derived.waters, world.derived.waters);
    EXPECT_EQ(waters_of(copy).lanes, waters_of(world).lanes);
    EXPECT_EQ(waters_of(copy).buoyage.buoys, waters_of(world).buoyage.buoys);
}

TEST(Lanes, RunsOverAnyTilingGiveEachStepOnce) {
    const World world = sea_of(60);
    const Waters& waters = waters_of(world);
    std::vector<Ways> drawn(waters.lanes.size());
    for (int row = 0; row < waters.rows; row += 9) {
        for (int column = 0; column < waters.columns; column += 7) {
            const Cell far =
                waters.cell(std::min(column + 6, waters.columns - 1), std::min(row + 8, waters.rows - 1));
            for (const LaneRun& run : lane_runs(waters, waters.cell(column, row), far)) {
                for (Cell cell = run.from; cell != run.to; cell = waters.beside(cell, run.way)) {
                    ASSERT_FALSE(has(drawn[cell], run.way));
                    drawn[cell] |= way_of(run.way);
                    drawn[waters.beside(cell, run.way)] |= way_of(opposite(run.way));
                }
            }
        }
    }
    EXPECT_EQ(drawn, waters.lanes);
}

TEST(Reweave, ReachesEveryPinAndForksAtEveryJunction) {
    for (int seed = 0; seed < 30; ++seed) {
        World world = sea_of(60, seed);
        Dice dice(seed, "pins", 0, 0);
        Reweave order;
        while (order.pins.size() < 4) {
            const Vec2 point{dice.between(300, 9000), dice.between(300, 6500)};
            if (describe(world, waters_of(world).cell_at(point)).terrain == Terrain::open_water)
                order.pins.push_back({point.x, point.y, order.pins.size() % 2 == 0});
        }
        ASSERT_FALSE(check(world, order));
        apply(world, order);
        expect_sound_net(world);
        for (const Pin& pin : order.pins) {
            const Ways ways = waters_of(world).lanes[waters_of(world).cell_at({pin.x, pin.y})];
            EXPECT_GE(std::popcount(ways), pin.junction ? 3 : 1) << "seed " << seed;
        }
    }
}

TEST(Reweave, SaysWhatIsWrongWithAPlan) {
    const World world = sea_of(12);
    const auto refusal = [&](const Reweave& order) { return check(world, order).value().code; };
    const Vec2 land = world.position(PortId{3});
    EXPECT_EQ(refusal({{{land.x, land.y}}}), RefusalCode::lane_on_land);
    EXPECT_EQ(refusal({{{-1, 50}}}), RefusalCode::pin_off_chart);
    EXPECT_EQ(refusal({std::vector<Pin>(most_pins + 1)}), RefusalCode::plan_too_large);
    EXPECT_EQ(refusal({{}, {{{PortId{0}}, {PortId{99}}}}}), RefusalCode::bad_link);
    EXPECT_EQ(refusal({{}, {{{PortId{0}}, {.pin = 0}}}}), RefusalCode::bad_link);
    EXPECT_EQ(refusal({{}, {{{PortId{0}}, {PortId{0}}}}}), RefusalCode::bad_link);
    Reweave border;
    for (int east = 50; east < world.state.size.x; east += 100) {
        for (const double south : {50.0, 150.0, world.state.size.y - 100})
            border.pins.push_back({1.0 * east, south});
    }
    EXPECT_EQ(refusal(border), RefusalCode::too_much_lane);
}

TEST(Routes, KeepOffLandAndAreNeverDearerThanOpenWater) {
    for (int seed = 0; seed < 10; ++seed) {
        const World world = sea_of(60, seed);
        Dice dice(seed, "routes", 0, 0);
        const auto anywhere = [&] {
            return open_water(world,
                              {dice.between(0, world.state.size.x), dice.between(0, world.state.size.y)});
        };
        for (const Ship& ship : world.state.ships) {
            const Vec2 start = dice.chance(0.5) ? world.position(ship) : anywhere();
            const PortId port = dice.chance(0.5) ? dice.pick(world.state.ports).id : PortId{};
            const Vec2 end = port ? world.position(port) : anywhere();
            const Route route = port ? plot_route(world, start, port) : plot_route(world, start, end);
            ASSERT_LT(distance(route.waypoints.back().point, end), 1);
            // The search does not count the way round an island.
            EXPECT_LT(2 * route.length - route.lane_length, 2 * distance(start, end) + 700);
            Vec2 from = start;
            for (const Waypoint& to : route.waypoints) {
                ASSERT_FALSE(crosses_land(world, from, to.point, to.point == end ? port : PortId{}));
                from = to.point;
            }
        }
    }
}

TEST(Routes, TakeLanesOnlyBecauseOpenWaterWeighsMore) {
    const auto share_by_lane = [](double weight) {
        World world = sea_of(60);
        world.rules.lanes.open_water_weight = weight;
        const Route route = plot_route(world, open_water(world, world.position(PortId{0})), PortId{59});
        return route.lane_length / route.length;
    };
    EXPECT_LT(share_by_lane(1), 0.2);
    EXPECT_GT(share_by_lane(2), 0.4);
}

TEST(PilotBook, SignpostsLeadToTheirPortsByTheLane) {
    const World world = sea_of(24);
    const Waters& waters = waters_of(world);
    for (Cell cell = 0; cell < waters.lanes.size(); ++cell) {
        const PilotEntry entry = describe(world, cell);
        ASSERT_EQ(entry.signposts.empty(), waters.lanes[cell] == 0);
        for (const Pointer& signpost : entry.signposts) {
            ASSERT_TRUE(has(waters.lanes[cell], signpost.direction));
            const PilotEntry next = describe(world, waters.beside(cell, signpost.direction));
            const double left = signpost.distance - step_length(signpost.direction);
            bool continues = next.port == signpost.port;
            for (const Pointer& onward : next.signposts)
                continues = continues || onward.distance <= left + 1e-6;
            EXPECT_TRUE(continues);
            EXPECT_GE(signpost.distance + 1e-6,
                      distance(waters.centre(cell), waters.centre(waters.harbours[signpost.port.value])));
        }
    }
}

TEST(PilotBook, NamesTheThreeNearestLandmarksWithinTwelveCells) {
    const World world = sea_of(24);
    std::set<Terrain> terrains;
    for (Cell cell = 0; cell < waters_of(world).lanes.size(); ++cell) {
        const PilotEntry entry = describe(world, cell);
        terrains.insert(entry.terrain);
        std::set<std::pair<double, PortId>> nearest;
        for (const Port& port : world.state.ports) {
            const double gap = distance(world.position(port.id), waters_of(world).centre(cell));
            if (gap <= 1200 && !port.wild && port.id != entry.port) nearest.emplace(gap, port.id);
        }
        ASSERT_EQ(entry.landmarks.size(), std::min<std::size_t>(nearest.size(), 3));
        auto expected = nearest.begin();
        for (const Pointer& landmark : entry.landmarks) EXPECT_EQ(landmark.port, expected++->second);
    }
    EXPECT_EQ(terrains.size(), count_of<Terrain>);
}

}  // namespace
}  // namespace spindrift::sim
