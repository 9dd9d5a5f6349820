#include <algorithm>
#include <set>

#include "protocol/records/checkpoint.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

std::string digest_of(const World& world) {
    return protocol::digest(protocol::value_of(world.state));
}

void run(World& world, Tick ticks) {
    for (; ticks > 0; --ticks) step(world);
}

// Storms, pirates and hunger at many times their usual rate, so that a short run meets most rules.
Rules stormy_rules() {
    Rules rules = default_rules();
    rules.weather.storms_per_island_day = 0.05;
    rules.weather.knockdowns_per_day = 1;
    rules.founding.pirates_per_island = 0.3;
    rules.piracy.fleet_share = 0.2;
    rules.production.crop_share = 0.3;
    rules.havens.fall_days = 2;
    rules.havens.most_share = 0.3;
    return rules;
}

TEST(Founding, AnySizeOfSeaHasDistinctNamesAndChannelsBetweenItsIslands) {
    for (const std::uint32_t islands : {2U, 3U, 17U, 250U, 2000U}) {
        const World world = create_world(islands, islands, default_rules());
        std::set<std::string> names;
        for (const Port& port : world.state.ports) {
            names.insert(port.name);
            const Island& island = world.island(port.id);
            EXPECT_LT(island.radius, *std::ranges::min_element(island.coast));
            EXPECT_GT(island.shore, *std::ranges::max_element(island.coast));
            each_island_near(world, island.position, 800, [&](const Hazard& other) {
                if (other.port == port.id) return;
                EXPECT_GE(distance(other.centre, island.position) - other.shore - island.shore,
                          least_channel - 0.01);
            });
            EXPECT_TRUE(nearest_port(world, island.position, 3200,
                                     [&](PortId other) { return is_crop(world.port(other).primary); }));
        }
        EXPECT_EQ(names.size(), islands);
    }
}

TEST(Determinism, TheSameSeedGivesTheSameWorldAndAnotherDoesNot) {
    World first = create_world(7, 30, default_rules());
    World second = create_world(7, 30, default_rules());
    World other = create_world(8, 30, default_rules());
    for (World* world : {&first, &second, &other}) run(*world, days(3));
    EXPECT_EQ(digest_of(first), digest_of(second));
    EXPECT_NE(digest_of(first), digest_of(other));
}

TEST(Determinism, RebuildingWhatIsDerivedChangesNothing) {
    World kept = create_world(3, 30, stormy_rules());
    World rebuilt = kept;
    for (int round = 0; round < 120; ++round) {
        run(kept, 307);
        run(rebuilt, 307);
        rebuild_derived(rebuilt);
    }
    EXPECT_EQ(digest_of(kept), digest_of(rebuilt));
}

void expect_books_balance(const World& world) {
    const Tally held = holdings(world.state);
    const Tally expected = booked(world.state.ledger);
    EXPECT_NEAR(held.gold, expected.gold, 1e-4);
    EXPECT_NEAR(held.people, expected.people, 1e-6);
    for (const Good good : every<Good>)
        EXPECT_NEAR(held.goods[good], expected.goods[good], 1e-5) << name_of(good);
}

// `>= 0` is false of a NaN too.
bool all_sound(const Goods& goods) {
    return std::ranges::all_of(goods, [](double amount) { return amount >= 0; });
}

void expect_nothing_negative(const World& world) {
    for (const Port& port : world.state.ports) {
        EXPECT_TRUE(all_sound(port.stock) && all_sound(port.price) && port.gold >= 0 && port.population > 0)
            << port.name;
    }
    for (const Ship& ship : world.state.ships) {
        EXPECT_TRUE(all_sound(ship.cargo) && all_sound(ship.stores) && ship.gold >= 0) << ship.name;
        EXPECT_TRUE(ship.hull > 0 && ship.hull <= ship.hull_soundness && ship.rig >= 0 &&
                    ship.rig <= ship.rig_soundness)
            << ship.name;
    }
}

// Against every island, not the index that the mover itself relies on.
int hulls_aground(const World& world) {
    int aground = 0;
    for (const ShipHandle handle : world.derived.by_id) {
        const Vec2 at = world.state.motions[handle.slot].position;
        for (const Island& island : world.state.islands)
            aground += within(at, island.position, island.shore) ? 1 : 0;
    }
    return aground;
}

TEST(AnySea, KeepsItsBooksThroughBattlesAndStormsAndItsHullsOffTheLand) {
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        World world = create_world(seed, 2 + 4 * static_cast<std::uint32_t>(seed - 1), stormy_rules());
        for (int look = 0; look < 1000; ++look) {
            run(world, 47);
            ASSERT_EQ(hulls_aground(world), 0) << "seed " << seed << " tick " << world.now();
            if (look % 25 != 0) continue;
            expect_books_balance(world);
            expect_nothing_negative(world);
        }
        lost += static_cast<int>(std::ranges::count(world.events, EventKind::ship_lost, &Event::kind));
    }
    EXPECT_GT(lost, 20);
}

double closest_pair(const World& world) {
    const auto& motions = world.state.motions;
    double least = length(world.state.size);
    for (std::size_t one = 0; one < motions.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            least = std::min(least, distance(motions[one].position, motions[other].position));
    }
    return least;
}

// Forty ships on one spot, all bound for Home.
std::string crowd_at(double x) {
    std::string ships;
    for (int count = 0; count < 40; ++count)
        ships += with(R"({"home": 0, "x": $, "y": 1000, "stores": {"food": 9}},)", x);
    ships.pop_back();
    return with(R"({"new_ships": [$]})", ships);
}

TEST(AnySea, KeepsACrowdOfShipsOffTheLand) {
    Scene scene(crowd_at(1300));
    EXPECT_FALSE(scene.run_until([&] { return hulls_aground(scene.world) > 0; }, 0.5));
    EXPECT_EQ(scene.port(0).fleet.size(), 40U);
}

// In harbour they are not: a ship with a berth gives way to nobody, and latecomers raft up.
TEST(AnySea, KeepsEveryTwoOfACrowdApartInOpenWater) {
    Scene scene(crowd_at(5000));
    ASSERT_EQ(scene.world.state.motions.size(), 40U);
    scene.run(0.1);
    double least = closest_pair(scene.world);
    scene.run_until(
        [&] {
            least = std::min(least, closest_pair(scene.world));
            return false;
        },
        0.1);
    EXPECT_GT(least, 10);
}

}  // namespace
}  // namespace spindrift::sim
