#include <set>

#include "sim/pipeline/census.hpp"
#include "sim/pipeline/dynamics.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/history.hpp"
#include "sim/pipeline/step.hpp"
#include "tests/sim/declared.hpp"
#include "tests/sim/scene.hpp"

namespace spindrift::sim {
namespace {

// Any other kind must come about in a sea that is left to itself.
bool comes_only_of_intents(EventKind kind) {
    using enum EventKind;
    const std::set by_players{signed_on,      started_again, made_port,       cargo_bought,   cargo_sold,
                              contract_taken, contract_kept, contract_broken, colours_struck, mate_took_helm,
                              stores_bought,  guns_bought,   yard_paid,       crew_paid,      reward_paid,
                              loan_taken,     loan_repaid,   stake_reclaimed, marque_taken};
    const std::set by_admins{voyage_ordered, lanes_rewoven, rules_changed, sea_stirred, announcement};
    const std::set by_visitors{visitation_began, miracle, visitation_ended, word_of_miracle};
    const bool of_careers = kind >= laid_up && kind <= office_lost;
    return of_careers || by_players.contains(kind) || by_admins.contains(kind) || by_visitors.contains(kind);
}

std::vector<std::string_view> yet_to_occur(const EnumArray<EventKind, int>& counts) {
    std::vector<std::string_view> names;
    for (const EventKind kind : every<EventKind>) {
        if (counts[kind] == 0 && !comes_only_of_intents(kind)) names.push_back(name_of(kind));
    }
    return names;
}

TEST(Health, TheDefaultSeaIsNeitherDeadNorRuinedAndItsPiratesNeitherVanishNorSwarm) {
    constexpr int islands = 250;
    constexpr int length = 120;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        SCOPED_TRACE(seed);
        World world = create_world(seed, islands, default_rules());
        std::vector<Census> daily;
        std::vector<Event> events;
        DynamicsGauge gauge(world);
        HistoryGauge annals(world);
        for (int day = 0; day < length; ++day) {
            for (Tick tick = 0; tick < ticks_per_day; ++tick) {
                step(world);
                gauge.observe(world);
                annals.observe(world);
                events.insert(events.end(), world.events.begin(), world.events.end());
                world.events.clear();
            }
            daily.push_back(take_census(world));
        }
        require_as_declared(events);
        EnumArray<EventKind, int> counts;
        for (const Event& event : events) ++counts[event.kind];
        const Health health = assess_health(daily);
        EXPECT_GE(health.population_share, 0.75);
        EXPECT_GE(health.famine_share, 0.005);
        EXPECT_LE(health.famine_share, 0.07);
        EXPECT_LT(health.shipless_share, 0.03);
        EXPECT_LT(health.pinned_price_share, 0.35);
        EXPECT_LT(health.declared_famine_share, 0.08);
        EXPECT_LE(health.pirate_cv, 0.6);
        EXPECT_LE(health.pirate_free_share, 0.05);
        // The short form of its history's aims: the first seas each come to a war, and none is all war.
        const RealmHistory history = annals.read();
        EXPECT_GT(counts[EventKind::troops_landed], 0);
        EXPECT_GT(history.war_day_share, 0.2);
        EXPECT_LE(history.realm_war_share, 0.4);
        EXPECT_GE(history.realms_least, 5U);
        EXPECT_LE(history.realms_most, 30U);
        // The other aims of its dynamics need a longer run than this.
        const Dynamics dynamics = gauge.read(world);
        // The aim of 0.2 is over 1,200 days, and a young sea burns more.
        EXPECT_LT(dynamics.burned_gold_share, 0.25);
        EXPECT_LT(dynamics.expired_contract_share, 0.4);
        EXPECT_LT(dynamics.worst_good_pinned_share, 0.4);
        EXPECT_LT(dynamics.unexplained_famine_share, 0.15);
        EXPECT_LT(dynamics.most_pirate_share, 0.15);
        const double per_60_islands_100_days = 6000.0 / (islands * length);
        EXPECT_GE(counts[EventKind::rebellion] * per_60_islands_100_days, 5);
        EXPECT_LE(counts[EventKind::rebellion] * per_60_islands_100_days, 60);
        EXPECT_GE(counts[EventKind::plunder] * per_60_islands_100_days, 15);
    }
}

// Some kinds are rare, so these seas are long. The sweep ends as soon as it has seen every kind.
TEST(Health, TheDefaultSeaComesToEveryEventInTime) {
    EnumArray<EventKind, int> counts;
    for (std::uint64_t seed = 1; seed <= 4 && !yet_to_occur(counts).empty(); ++seed) {
        World world = create_world(seed, 250, default_rules());
        while (world.now() < days(1500) && !yet_to_occur(counts).empty()) {
            for (Tick tick = 0; tick < ticks_per_day; ++tick) step(world);
            require_as_declared(world.events);
            for (const Event& event : std::exchange(world.events, {})) ++counts[event.kind];
        }
    }
    EXPECT_EQ(yet_to_occur(counts), std::vector<std::string_view>{});
}

TEST(Health, CoversDayTwentyOnOrElseTheLastDay) {
    const std::vector<Census> daily{{.tick = days(18), .pirates = 90, .famine_share = 0.9},
                                    {.tick = days(19), .pirates = 90, .famine_share = 0.7},
                                    {.tick = days(20), .pirates = 0, .famine_share = 0.1},
                                    {.tick = days(21), .pirates = 8, .famine_share = 0.3}};
    const Health health = assess_health(daily);
    EXPECT_DOUBLE_EQ(health.famine_share, 0.2);
    EXPECT_DOUBLE_EQ(health.pirate_cv, 1);
    EXPECT_EQ(health.days_without_pirates, 1U);
    EXPECT_DOUBLE_EQ(assess_health(std::span(daily).first(2)).famine_share, 0.7);
}

}  // namespace
}  // namespace spindrift::sim
