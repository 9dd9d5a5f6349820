#include <algorithm>
#include <tuple>

#include "sim/drills/drill.hpp"
#include "sim/mechanics/combat/broadside.hpp"
#include "sim/mechanics/tactics/manoeuvres.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

using namespace drills;

// Hound heads east, and Shark lies 100 u from her, broadside on. The wind blows across the line of fire.
class Butts {
public:
    explicit Butts(double degrees_to_starboard, const std::string& rules = "{}")
        : scene_(R"({"new_ships": [
              {"name": "Hound", "role": "privateer", "hull_class": "brig", "home": 0, "x": 3500, "y": 2000, "stores": {"weapons": 22}},
              {"name": "Shark", "role": "pirate", "hull_class": "brig", "x": 3600, "y": 2000, "stores": {"weapons": 22}}]})",
                 rules),
          line(bearing(degrees_to_starboard * degree)) {
        world.helm(hound).heading = {1, 0};
        world.helm(shark).heading = starboard_of(line);
        world.state.weather.wind = starboard_of(line) * 0.5;
        hound.captain.gunnery = 0.5;
        set_range(100);
    }

    void set_range(double range) {
        world.state.motions[shark.handle.slot].position = world.position(hound) + line * range;
    }

    // Hound's fire, between the same two ships on each of many substeps.
    [[nodiscard]] std::vector<Shot> shots(int trials = 300) const {
        std::vector<Shot> fired;
        World trial = world;
        for (int count = 0; count < trials; ++count) {
            ++trial.state.tick;
            trial.state.ships = world.state.ships;
            trial.derived.shots.emplace();
            exchange_fire(trial, *trial.find(hound.handle), *trial.find(shark.handle));
            for (const Shot& shot : *trial.derived.shots) {
                if (shot.from == hound.handle.id) fired.push_back(shot);
            }
        }
        return fired;
    }

    [[nodiscard]] double mean_harm(int trials = 300) const {
        double harm = 0;
        for (const Shot& shot : shots(trials)) harm += shot.hull + shot.rig;
        return harm / trials;
    }

private:
    Scene scene_;

public:
    Vec2 line;
    World& world = scene_.world;
    Ship& hound = scene_.ship("Hound");
    Ship& shark = scene_.ship("Shark");
};

TEST(Guns, EachBatteryBearsInItsOwnArcAndNoneBetweenThem) {
    using enum Battery;
    for (const auto& [angle, battery] : std::vector<std::pair<double, Battery>>{{0, bow},
                                                                                {24, bow},
                                                                                {26, none},
                                                                                {49, none},
                                                                                {51, starboard},
                                                                                {129, starboard},
                                                                                {131, none},
                                                                                {156, stern},
                                                                                {-140, none},
                                                                                {-90, port},
                                                                                {-40, none}}) {
        const Butts butts(angle);
        EXPECT_EQ(battery_bearing(butts.world, butts.hound, butts.shark), battery) << angle;
        EXPECT_EQ(butts.shots(1).empty(), battery == none) << angle;
    }
}

TEST(Guns, WithNoArcsTheyDoAsMuchInEveryDirection) {
    const char* no_arcs = R"({"gunnery": {"broadside_arc": 90}})";
    for (const double angle : {0, 40, 180})
        EXPECT_NEAR(Butts(angle, no_arcs).mean_harm(30), Butts(90).mean_harm(30), 1e-9) << angle;
}

TEST(Guns, ChasersDoLessThanHalfOfWhatABroadsideDoes) {
    const double chasers = Butts(0).mean_harm(30);
    EXPECT_GT(chasers, 0);
    EXPECT_LT(chasers, Butts(90).mean_harm(30) / 2);
}

TEST(Guns, ABroadsideIntoTheSternDoesHalfAsMuchAgain) {
    Butts butts(90);
    const double abeam = butts.mean_harm(30);
    butts.world.helm(butts.shark).heading = butts.line;
    EXPECT_NEAR(butts.mean_harm(30) / abeam, 1.5, 1e-6);
}

TEST(Guns, SomeBroadsidesMissAltogetherUnlessMissesAreSwitchedOff) {
    const auto misses = [](const char* rules) {
        return std::ranges::count(Butts(90, rules).shots(), 0.0, &Shot::hull);
    };
    EXPECT_GT(misses("{}"), 10);
    EXPECT_EQ(misses(R"({"gunnery": {"misses": 0}})"), 0);
}

TEST(Guns, TheyHitAsOftenAsTheGunnerSaysAndLessAtLongRange) {
    const auto hits = [](double range) {
        Butts butts(90);
        butts.set_range(range);
        double mean = 0;
        for (const Shot& shot : butts.shots()) mean += shot.hit_share / 300;
        EXPECT_NEAR(mean, hit_chance(butts.world, butts.hound, butts.shark), 0.05);
        return mean;
    };
    EXPECT_GT(hits(50), hits(149) + 0.1);
}

TEST(Guns, TheShipToWindwardDoesMoreHarmUnlessTheGaugeIsSwitchedOff) {
    const auto harm = [](double wind_toward_her, const char* rules) {
        Butts butts(90, rules);
        butts.world.state.weather.wind = butts.line * wind_toward_her;
        return butts.mean_harm();
    };
    EXPECT_GT(harm(0.6, "{}"), 1.4 * harm(-0.6, "{}"));
    const char* no_gauge = R"({"gunnery": {"weather_gauge": 0}})";
    EXPECT_DOUBLE_EQ(harm(0.6, no_gauge), harm(-0.6, no_gauge));
}

TEST(Manoeuvres, ALoadedChaserYawsForHerBroadsideAndAnEmptyOneStandsOn) {
    const auto battery_on_her_course = [](Tick last_broadside) {
        Butts butts(0);
        const auto [line, world, hound, shark] = std::tie(butts.line, butts.world, butts.hound, butts.shark);
        world.helm(shark).heading = line;
        world.state.motions[shark.handle.slot].velocity = line * 6;
        hound.last_broadside = last_broadside;
        const Vec2 mark = manoeuvre_against(world, hound, shark, 130).mark;
        world.helm(hound).heading = direction(mark - world.position(hound));
        return battery_bearing(world, hound, shark);
    };
    EXPECT_TRUE(is_broadside(battery_on_her_course(-never)));
    EXPECT_EQ(battery_on_her_course(0), Battery::bow);
}

TEST(Manoeuvres, ARunningMerchantAnswersWithHerSternChasers) {
    Scene scene(R"({"new_ships": [
        {"name": "Wren", "hull_class": "galleon", "home": 0, "x": 4400, "y": 600, "cargo": {"luxuries": 40}, "stores": {"food": 9, "weapons": 3}},
        {"name": "Shark", "role": "pirate", "hull_class": "brig", "x": 4100, "y": 600, "stores": {"food": 20, "weapons": 22}}]})");
    const auto& shots = scene.world.derived.shots.emplace();
    const ShipId wren = scene.ship("Wren").handle.id;
    ASSERT_TRUE(scene.run_until(EventKind::plunder, 1));
    const auto first = std::ranges::find(shots, wren, &Shot::from);
    ASSERT_NE(first, shots.end());
    EXPECT_TRUE(first->chasers && first->answering);
    EXPECT_TRUE(
        std::ranges::any_of(shots, [&](const Shot& shot) { return shot.at == wren && !shot.chasers; }));
}

struct Record {
    double won = 0;
    double gauge = 0;
};

Record fight(DrillSetup setup, const Rules& rules = default_rules(), int seeds = 150) {
    Record record;
    setup.guns = 22;
    for (setup.seed = 1; setup.seed <= static_cast<std::uint64_t>(seeds); ++setup.seed) {
        World arena;
        Drill drill(setup, {.rules = rules}, arena);
        while (!drill.over()) drill.step(arena);
        const DrillReport& report = drill.reports.front();
        record.won += report.ending == FightEnding::opposition_gone ? 1.0 / seeds : 0;
        record.gauge += report.figures.you.weather_gauge_share / seeds;
    }
    return record;
}

DrillSetup duel(double gunnery = 0.5, double seamanship = 0.5) {
    return {.scenario = DrillScenario::duel,
            .gunnery = gunnery,
            .seamanship = seamanship,
            .their_gunnery = 1 - gunnery,
            .their_seamanship = 1 - seamanship};
}

TEST(Duels, AnEvenOneIsWonAboutHalfTheTime) {
    EXPECT_NEAR(fight(duel()).won, 0.5, 0.15);
}

TEST(Duels, APoorGunnerSeldomBeatsAGoodOneAndNeverWithoutLuck) {
    const double won = fight(duel(0.2)).won;
    EXPECT_GT(won, 0);
    EXPECT_LT(won, 0.25);
    Rules no_misses = default_rules();
    no_misses.gunnery.misses = 0;
    EXPECT_LT(fight(duel(0.2), no_misses, 40).won, won);
}

TEST(Duels, TheBetterSeamanTakesTheGaugeAndWinsByIt) {
    const Record record = fight(duel(0.5, 0.8));
    EXPECT_GT(record.gauge, 0.62);
    EXPECT_GT(record.won, 0.62);
    Rules no_gauge = default_rules();
    no_gauge.gunnery.weather_gauge = 0;
    EXPECT_LT(fight(duel(0.5, 0.8), no_gauge).won, record.won - 0.05);
}

TEST(Duels, OneWhoShowsHerSternBetweenPassesIsUsuallyBeaten) {
    DrillSetup setup = duel();
    setup.doctrine = Doctrine::makes_passes;
    EXPECT_GT(fight(setup, default_rules(), 80).won, 0.68);
}

TEST(Duels, AGreenCrewUsuallyLosesToTheBestPirate) {
    const DrillSetup setup{.scenario = DrillScenario::lone_pirate, .tier = highest_tier, .gunnery = 0};
    EXPECT_LT(fight(setup, default_rules(), 40).won, 0.4);
}

}  // namespace
}  // namespace spindrift::sim
