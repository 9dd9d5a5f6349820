#include "protocol/annals/rarity.hpp"

#include <gtest/gtest.h>

#include <set>

#include "sim/core/random.hpp"

namespace spindrift::protocol::annals {
namespace {

constexpr int days_judged = 2000;

// The days of the great events among so many a day, whose scores are spread evenly upward from `least`.
std::multiset<sim::Tick> great_days(std::int64_t islands, sim::Tick events_a_day, int least) {
    Bar bar;
    std::multiset<sim::Tick> days;
    for (sim::Tick tick = 0; tick < sim::days(days_judged); tick += sim::ticks_per_day / events_a_day) {
        const int score = least + static_cast<int>(sim::mix(static_cast<std::uint64_t>(tick)) % 60);
        if (bar.admits(score, tick, islands)) days.insert(tick / sim::ticks_per_day);
    }
    return days;
}

TEST(Rarity, OneDayInThreeIsGreatAt250IslandsHoweverEventfulTheSea) {
    for (const auto& [events_a_day, least] : {std::pair{2, 80}, {20, 80}, {20, 130}})
        EXPECT_NEAR(static_cast<double>(great_days(250, events_a_day, least).size()), days_judged / 3.0, 40);
}

TEST(Rarity, TheLargestSeaHasNoMoreThanOneADay) {
    const auto days = great_days(20'000, 600, 100);
    EXPECT_GT(days.size(), days_judged / 2);
    EXPECT_EQ(std::set(days.begin(), days.end()).size(), days.size());
}

TEST(Rarity, TheSameEventCountsForLessInASeaThatHasSeenManyOrLarger) {
    const sim::Event scandal{.kind = sim::EventKind::scandal, .gold = 500};
    const int unusual = score_of(scandal, 70, {1000, 5, 5 * 500});
    EXPECT_GT(unusual, score_of(scandal, 70, {1000, 200, 200 * 500}));
    EXPECT_GT(unusual, score_of(scandal, 70, {1000, 5, 5 * 4000}));
}

}  // namespace
}  // namespace spindrift::protocol::annals
