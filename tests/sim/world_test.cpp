#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

#include "protocol/records/checkpoint.hpp"
#include "sim/lanes/chart.hpp"
#include "sim/lanes/waters.hpp"
#include "sim/mechanics/ships/traffic.hpp"
#include "sim/pipeline/audit.hpp"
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
    rules.returns.temptation = 3;
    rules.production.crop_share = 0.3;
    rules.havens.fall_days = 2;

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
        EXPECT_EQ(names.size(), world.state.ports.size());
        EXPECT_EQ(std::ranges::count(world.state.ports, false, &Port::wild), islands);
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

// `>= 0` is false of a NaN too.
bool all_sound(const Goods& goods) {
    return std::ranges::all_of(goods, [](double amount) { return amount >= 0; });
}

void expect_nothing_negative(const World& world) {
    for (const Port& port : world.state.ports) {
        EXPECT_TRUE(all_sound(port.stock) && all_sound(port.price) && port.gold >= 0 &&
                    (port.wild || port.population > 0))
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
            ASSERT_EQ(audit(world), "") << "seed " << seed << " tick " << world.now();
            expect_nothing_negative(world);
        }
        lost += static_cast<int>(std::ranges::count(world.events, EventKind::ship_lost, &Event::kind));
    }
    EXPECT_GT(lost, 20);
}

TEST(Audit, NamesWhateverHasBeenSpoiled) {
    World sound = create_world(3, 8, stormy_rules());
    run(sound, days(1));
    ASSERT_EQ(audit(sound), "");
    const std::vector<std::pair<std::string, void (*)(World&)>> spoilers{
        {"gold is out by 0.001", [](World& sea) { sea.state.ports[1].gold += 0.001; }},
        {"gold is out by", [](World& sea) { sea.state.ships[0].gold = NAN; }},
        {"people is out by -1", [](World& sea) { sea.state.ports[1].population -= 1; }},
        {"iron is out by 2", [](World& sea) { sea.state.ships[0].cargo[Good::iron] += 2; }},
        {"coasts", [](World& sea) { sea.state.islands[2].shore += 1; }},
        {"landmarks", [](World& sea) { sea.derived.landmarks.islands[0].centre.x += 1; }},
        {"neighbours", [](World& sea) { sea.derived.neighbours[0].pop_back(); }},
        {"effects",
         [](World& sea) { sea.state.ports[1].modifiers.push_back({.effects = {{Stat::output, 1}}}); }},
        {"hulls", [](World& sea) { ++sea.derived.hulls[1]; }},
        {"waters", [](World& sea) { sea.derived.waters = std::make_shared<const Waters>(); }},
        {"traffic", [](World& sea) { leave_traffic(sea, std::ranges::min(sea.derived.traffic.first)); }},
        {"slot_roles",
         [](World& sea) { sea.derived.slot_roles[sea.derived.by_id[0].slot] = SlotRole::vacant; }},
        {"by_id", [](World& sea) { std::ranges::reverse(sea.derived.by_id); }},
        {"vacant_slots", [](World& sea) { sea.derived.vacant_slots.push_back(0); }},
        {"afloat", [](World& sea) { ++sea.derived.afloat[Role::pirate]; }},
        {"havens", [](World& sea) { ++sea.derived.havens; }},
        {"launches", [](World& sea) { sea.derived.launches.emplace_back(); }},
        {"wrecks", [](World& sea) { sea.derived.wrecks.push_back(0); }},
    };
    for (const auto& [fault, spoil] : spoilers) {
        World spoiled = sound;
        spoil(spoiled);
        EXPECT_NE(audit(spoiled).find(fault), std::string::npos) << fault << ": " << audit(spoiled);
    }
}

TEST(Audit, StopsADebugBuildWithinADayAndNoOther) {
    World world = create_world(3, 4, default_rules());
    world.state.ports[0].gold += 1;
#ifdef NDEBUG
    EXPECT_NO_THROW(run(world, ticks_per_day));
#else
    EXPECT_THROW(run(world, ticks_per_day), std::logic_error);
#endif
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

TEST(Traffic, FindsEachShipInRangeOnceHoweverManyThereAre) {
    World world = create_world(1, 100, default_rules());
    while (world.now() < days(2)) step(world);
    const Vec2 middle = world.state.size * 0.5;
    for (const double range : {1500.0, length(world.state.size)}) {
        std::vector<Slot> found;
        each_slot_near(world, middle, range, [&](Slot slot) { found.push_back(slot); });
        std::ranges::sort(found);
        std::vector<Slot> in_range;
        for (const Ship& ship : world.state.ships) {
            if (ship.handle && !world.helm(ship).moored && within(world.position(ship), middle, range))
                in_range.push_back(ship.handle.slot);
        }
        EXPECT_EQ(found, in_range);
        EXPECT_GT(found.size(), range > 1500 ? 64U : 0U);
    }
}

}  // namespace
}  // namespace spindrift::sim
