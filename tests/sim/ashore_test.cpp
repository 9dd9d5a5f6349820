// The countryside by itself. Scenes are made with the patches that `spindrift visit` takes.
#include <gtest/gtest.h>

#include <algorithm>

#include "sim/core/random.hpp"
#include "sim/systems/visitations/ashore/days.hpp"
#include "sim/systems/visitations/ashore/ground.hpp"
#include "sim/systems/visitations/ashore/minds.hpp"
#include "sim/systems/visitations/ashore/miracles.hpp"
#include "sim/systems/visitations/ashore/settling.hpp"
#include "sim/systems/visitations/ashore/summary.hpp"

namespace spindrift::sim::ashore {
namespace {

constexpr std::uint64_t seed = 2401;
constexpr Vec2 west = hamlet_centres[0];
constexpr Vec2 east = hamlet_centres[1];
constexpr Vec2 far_corner{980, 20};

void run(Countryside& land, Step steps) {
    for (Step step = 0; step < steps; ++step) advance(land);
}

template <class Done>
bool run_until(Countryside& land, Done done) {
    while (!done() && !has_ended(land)) advance(land);
    return done();
}

IslanderPatch subject(History history, double thirst = 0.1) {
    return {.id = 0,
            .hunger = 0.1,
            .thirst = thirst,
            .history = history,
            .generosity = 0.3,
            .piety = 0.45,
            .grievance = 0.2};
}

// All but `cast_list` start out of sight in a corner, and trust nobody.
Countryside scene(std::vector<IslanderPatch> cast_list, std::vector<HamletPatch> hamlets = {}) {
    Patches patches{.hamlets = std::move(hamlets)};
    for (IslanderId id = 0; id < islander_count; ++id) {
        IslanderPatch aloof{.id = id};
        if (std::ranges::find(cast_list, id, &IslanderPatch::id) == cast_list.end())
            aloof.position = far_corner;
        for (IslanderId other = 0; other < islander_count; ++other) aloof.trust.emplace_back(other, 0);
        patches.people.push_back(aloof);
    }
    patches.people.insert(patches.people.end(), cast_list.begin(), cast_list.end());
    return settle(seed, {}, patches);
}

Countryside after_rain(const IslanderPatch& person, double food = 50) {
    Countryside land = scene({person}, {{.id = 0, .food = food}});
    cast(land, MiracleKind::rain, west);
    advance(land);
    return land;
}

TEST(OnlyHistoryDiffers, TheHelpedCarrySixFoodToTheOtherHamlet) {
    Countryside land = after_rain(subject(History::helped));
    const Islander& person = land.people[0];
    EXPECT_EQ(person.belief, Creed::care);
    EXPECT_EQ(person.errand.goal, Goal::share);
    EXPECT_EQ(person.errand.miracle, MiracleId{0});
    EXPECT_EQ(person.carried_food, 6);
    EXPECT_NEAR(land.hamlets[0].food, 44, 0.1);
    EXPECT_EQ(land.totals.sharing, 0U);
    ASSERT_TRUE(run_until(land, [&] { return land.totals.sharing == 1; }));
    EXPECT_TRUE(within(person.position, east, store_reach));
    EXPECT_EQ(land.totals.shared_food, 6);
    EXPECT_EQ(land.deeds.back().miracle, MiracleId{0});
}

TEST(OnlyHistoryDiffers, TheShrineRaisedTakeOneOfferingAndStayTwentyFourSteps) {
    Countryside land = after_rain(subject(History::shrine));
    const Islander& person = land.people[0];
    EXPECT_EQ(person.belief, Creed::ritual);
    EXPECT_TRUE(within(person.errand.mark, shrine, 60));
    EXPECT_NEAR(land.hamlets[0].food, 49, 0.1);
    EXPECT_NEAR(land.totals.offerings, 1, 1e-9);
    EXPECT_EQ(land.totals.rituals, 0U);
    ASSERT_TRUE(run_until(land, [&] { return land.totals.rituals == 1; }));
    const Step arrived = land.step;
    ASSERT_TRUE(run_until(land, [&] { return person.errand.goal == Goal::go_home; }));
    EXPECT_EQ(land.step - arrived, 24);
}

TEST(OnlyHistoryDiffers, TheExcludedHideThreeFoodAndLeaveTheCrossing) {
    const Countryside land = after_rain(subject(History::excluded));
    const Islander& person = land.people[0];
    EXPECT_EQ(person.belief, Creed::favouritism);
    EXPECT_EQ(person.private_food, 3);
    EXPECT_NEAR(land.hamlets[0].food, 47, 0.1);
    EXPECT_GT(distance(person.errand.mark, crossing), distance(person.home, crossing) + 50);
    EXPECT_EQ(land.totals.avoidance, 1U);
}

TEST(OnlyThirstDiffers, TheSameRainIsRitualToTheSatedAndCareToTheParched) {
    EXPECT_EQ(after_rain(subject(History::ordinary, 0.1)).people[0].errand.goal, Goal::worship);
    EXPECT_EQ(after_rain(subject(History::ordinary, 0.9)).people[0].errand.goal, Goal::share);
}

TEST(OnlyTheBeneficiaryDiffers, RainOnTheNeighboursIsFavouritismToTheParched) {
    const auto belief_after = [](Vec2 where) {
        IslanderPatch person = subject(History::ordinary, 0.9);
        person.position = crossing;
        Countryside land = scene({person});
        cast(land, MiracleKind::rain, where);
        return land.people[0].belief;
    };
    EXPECT_EQ(belief_after({380, 330}), Creed::care);
    EXPECT_EQ(belief_after({620, 330}), Creed::favouritism);
}

TEST(OnlyDistanceDiffers, AWitnessActsAndOneAPaceFartherOffDoesNot) {
    const auto after_rain_at = [](double gap) {
        IslanderPatch person = subject(History::helped);
        person.position = west;
        Countryside land = scene({person});
        cast(land, MiracleKind::rain, west + Vec2{gap, 0});
        advance(land);
        return land.people[0];
    };
    EXPECT_EQ(after_rain_at(150).errand.goal, Goal::share);
    EXPECT_NE(after_rain_at(151).errand.goal, Goal::share);
    EXPECT_TRUE(after_rain_at(151).memories.empty());
}

// Two who are worn out, and so stay put for twenty steps. Only the first sees the rain.
Countryside two_resting(double gap, double trust) {
    constexpr Vec2 spot{500, 600};
    const IslanderPatch teller{.id = 1, .position = spot, .thirst = 1};
    IslanderPatch listener = subject(History::helped, 1);
    listener.position = spot + Vec2{gap, 0};
    listener.trust = {{1, trust}};
    Countryside land = scene({teller, listener});
    cast(land, MiracleKind::rain, spot - Vec2{149, 0});
    return land;
}

TEST(OnlyDistanceDiffers, AReportCrossesSeventyFourUnitsAndNoMore) {
    for (const double gap : {74, 75}) {
        Countryside land = two_resting(gap, 1);
        run(land, 20);
        EXPECT_EQ(land.people[0].memories.size(), gap == 74 ? 1U : 0U);
    }
}

TEST(OnlyTrustDiffers, OneWhoTrustsTheTellerSharesAndOneWhoDoesNotNeverBelieves) {
    for (const double trust : {0.30, 0.29}) {
        Countryside land = two_resting(40, trust);
        const Islander& listener = land.people[0];
        EXPECT_EQ(run_until(land, [&] { return listener.errand.goal == Goal::share; }), trust == 0.30);
        EXPECT_EQ(listener.belief, trust == 0.30 ? Creed::care : Creed::uncertain);
    }
}

TEST(Reports, ComeLaterAndLessSureFromOneLessTrusted) {
    for (const auto& [trust, delay] : {std::pair{1.0, 6}, {0.75, 11}, {0.5, 15}, {0.3, 19}}) {
        Countryside land = two_resting(40, trust);
        run(land, 20);
        const Memory& heard = land.people[0].memories.at(0);
        EXPECT_EQ(heard.learned, delay);
        EXPECT_DOUBLE_EQ(heard.confidence, trust * 0.92);
        EXPECT_EQ(heard.reporters, std::vector<IslanderId>{1});
        EXPECT_DOUBLE_EQ(land.people[0].conviction, heard.confidence / (heard.confidence + 0.25));
    }
}

TEST(Rain, AddsSixtyFourWaterAndTwentyCropAtTheCentreAndLessTowardTheEdge) {
    for (const auto& [gap, strength] : {std::pair{0.0, 1.0}, {75, 0.675}, {150, 0.35}, {151, 0}}) {
        Countryside land = scene({}, {{.id = 0, .water = 10, .crop = 10}});
        cast(land, MiracleKind::rain, west + Vec2{gap, 0});
        EXPECT_NEAR(land.hamlets[0].water, 10 + 64 * strength, 1e-9);
        EXPECT_NEAR(land.hamlets[0].crop, 10 + 20 * strength, 1e-9);
        EXPECT_EQ(land.miracles[0].beneficiary.has_value(), strength > 0);
    }
}

TEST(Power, IsEightAndNeverRenews) {
    Countryside land = settle(seed);
    for (int times = 0; times < 3; ++times) cast(land, MiracleKind::rain, west);
    cast(land, MiracleKind::food, west);
    EXPECT_EQ(land.hamlets[0].water, 100);
    run(land, 500);
    EXPECT_EQ(land.power, 1U);
    EXPECT_EQ(check_cast(land, MiracleKind::rain, west)->code, RefusalCode::not_enough_power);
    EXPECT_EQ(check_cast(land, MiracleKind::food, {1001, 0})->code, RefusalCode::not_ashore);
    EXPECT_FALSE(check_cast(land, MiracleKind::food, west));
    run(land, 100);
    EXPECT_EQ(land.step, 560);
    EXPECT_EQ(check_cast(land, MiracleKind::food, west)->code, RefusalCode::visitation_over);
}

TEST(Care, GivesNothingFromABareStoreOrAnEmptyStomach) {
    EXPECT_NE(after_rain(subject(History::helped), 12).people[0].errand.goal, Goal::share);
    EXPECT_EQ(after_rain(subject(History::helped), 12.1).people[0].errand.goal, Goal::share);
    IslanderPatch hungry = subject(History::helped);
    hungry.hunger = 0.75;
    EXPECT_NE(after_rain(hungry).people[0].errand.goal, Goal::share);
}

TEST(Care, CarriesHomeWhatAFullStoreCannotTake) {
    IslanderPatch giver = subject(History::helped);
    Patches patches{.people = {giver}, .hamlets = {{.id = 1, .food = 100}}};
    // Everyone else starts sated, so that the far store is still nearly full when the gift comes.
    for (IslanderId id = 1; id < islander_count; ++id)
        patches.people.push_back({.id = id, .position = far_corner, .hunger = 0});
    Countryside land = settle(seed, {}, patches);
    cast(land, MiracleKind::rain, west);
    ASSERT_TRUE(run_until(land, [&] { return land.totals.sharing > 0; }));
    EXPECT_EQ(land.people[0].errand.motive, Motive::carrying_surplus);
    EXPECT_NEAR(land.people[0].carried_food + land.totals.shared_food, 6, 1e-9);
}

TEST(Journeys, AreFinishedBeforeANewMemoryCanTurnThemAside) {
    IslanderPatch famished = subject(History::ordinary);
    famished.hunger = 0.7;
    Countryside land = after_rain(famished);
    const Islander& pilgrim = land.people[0];
    const Vec2 mark = pilgrim.errand.mark;
    ASSERT_EQ(pilgrim.errand.goal, Goal::worship);
    for (int times = 0; times < 2; ++times) cast(land, MiracleKind::food, pilgrim.position);
    advance(land);
    EXPECT_EQ(pilgrim.belief, Creed::care);
    EXPECT_EQ(pilgrim.errand.mark, mark);
    EXPECT_TRUE(run_until(land, [&] { return land.totals.rituals == 1; }));
}

TEST(Caches, FeedNobodyUntilFoundAndFindingOneMakesNoBeliever) {
    Countryside land = settle(seed);
    const double stored = land.hamlets[0].food;
    cast(land, MiracleKind::food, well);
    EXPECT_EQ(land.caches[0].food, 38);
    EXPECT_EQ(land.hamlets[0].food, stored);
    EXPECT_FALSE(land.miracles[0].beneficiary);
    run(land, last_step);
    EXPECT_GT(land.totals.bounty, 20);
    EXPECT_EQ(summarise(land).believers[Creed::uncertain], islander_count);
}

TEST(Knowledge, NobodyActsOnACacheOrAWellThatTheyHaveNotSeen) {
    Countryside plain = settle(seed, {}, {.hamlets = {{.id = 0, .water = 0}}});
    Countryside other = settle(seed, {}, {.hamlets = {{.id = 0, .water = 0}}, .well_water = 0});
    cast(other, MiracleKind::food, far_corner);
    const auto at_the_well = [](const Islander& person) { return person.found_well_dry; };
    while (std::ranges::none_of(other.people, at_the_well)) {
        ASSERT_FALSE(has_ended(other));
        for (IslanderId id = 0; id < islander_count; ++id)
            ASSERT_EQ(plain.people[id].position, other.people[id].position);
        advance(plain);
        advance(other);
    }
    EXPECT_GT(other.step, 20);
}

TEST(Belief, NeedsAMiracleEvenInThoseRaisedAtTheShrine) {
    Countryside land = settle(seed);
    run(land, last_step);
    EXPECT_EQ(summarise(land).believers[Creed::uncertain], islander_count);
    EXPECT_TRUE(land.deeds.empty());
    EXPECT_GT(land.totals.harvested, 0);
    EXPECT_NEAR(land.totals.well_drawn + land.well_water, 160, 1e-9);
}

bool is_sound(const Countryside& land) {
    const auto up_to = [](double most, std::initializer_list<double> figures) {
        return std::ranges::all_of(figures, [&](double figure) { return figure >= 0 && figure <= most; });
    };
    bool sound = up_to(160, {land.well_water});
    for (const Hamlet& hamlet : land.hamlets)
        sound = sound && up_to(100, {hamlet.food, hamlet.water, hamlet.crop});
    for (const Cache& cache : land.caches) sound = sound && up_to(38, {cache.food});
    for (const Islander& person : land.people) {
        sound = sound && up_to(1, {person.hunger, person.thirst, person.conviction}) &&
                is_ashore(person.position) && up_to(6, {person.carried_food, person.carried_water}) &&
                up_to(3 + 1e-9, {person.private_food});
    }
    return sound;
}

// Each report follows from its sender's own memory, and nobody holds one miracle twice.
void expect_honest_reports(const Countryside& land) {
    std::array<std::vector<Step>, islander_count> spoke;
    for (const Islander& person : land.people) {
        for (const Memory& memory : person.memories) {
            EXPECT_EQ(memory_of(person, memory.miracle.id), &memory);
            if (memory.witnessed()) continue;
            const IslanderId sender = memory.reporters.back();
            const Memory* source = memory_of(land.people[sender], memory.miracle.id);
            ASSERT_NE(source, nullptr);
            EXPECT_EQ(memory.reporters.size(), source->reporters.size() + 1);
            EXPECT_DOUBLE_EQ(memory.confidence, source->confidence * person.trust[sender] * 0.92);
            EXPECT_GE(memory.confidence, 0.16);
            EXPECT_GE(memory.learned, source->learned + 6);
            for (const Step step : spoke[sender]) EXPECT_GE(std::abs(step - memory.learned), 18);
            spoke[sender].push_back(memory.learned);
        }
    }
}

TEST(RandomCasts, LeaveEveryResourceInBoundsAndEveryReportHonest) {
    std::uint32_t reports = 0;
    for (std::uint64_t trial = 0; trial < 40; ++trial) {
        Dice dice{trial, "random casts", 0, 0};
        Countryside land =
            settle(trial, {dice.share(), dice.share(), dice.share(), dice.share(), dice.share()});
        while (!has_ended(land)) {
            const MiracleKind kind = dice.pick(every<MiracleKind>);
            const Vec2 spot{dice.between(-100, 1100), dice.between(-100, 740)};
            if (dice.chance(0.03) && !check_cast(land, kind, spot)) cast(land, kind, spot);
            advance(land);
            ASSERT_TRUE(is_sound(land)) << "trial " << trial << ", step " << land.step;
        }
        expect_honest_reports(land);
        reports += summarise(land).reports;
    }
    EXPECT_GT(reports, 400U);
}

}  // namespace
}  // namespace spindrift::sim::ashore
