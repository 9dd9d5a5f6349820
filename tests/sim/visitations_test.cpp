// A visitation within a sea: who may hold one, and what it leaves.
#include <gtest/gtest.h>

#include <algorithm>

#include "sim/mechanics/accounts/ledger.hpp"
#include "sim/mechanics/accounts/modifiers.hpp"
#include "sim/mechanics/knowledge/books.hpp"
#include "sim/mechanics/knowledge/visitation_news.hpp"
#include "sim/mechanics/ships/players.hpp"
#include "sim/pipeline/audit.hpp"
#include "sim/pipeline/founding.hpp"
#include "sim/pipeline/intents.hpp"
#include "sim/pipeline/step.hpp"

namespace spindrift::sim {
namespace {

constexpr PortId shore{0};

class Visiting : public testing::Test {
protected:
    World world = create_world(7, 12, default_rules());

    std::optional<RefusalCode> send(const Intent& intent) {
        if (const auto refusal = check(world, intent)) return refusal->code;
        apply(world, intent);
        return std::nullopt;
    }

    std::optional<RefusalCode> work(MiracleKind miracle, double x, PlayerId player = {}) {
        return send(Cast{player, shore, miracle, x, 340});
    }

    void pass(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick) step(world);
    }

    // Enough for some to take each view.
    void visit_with_wonders() {
        ASSERT_FALSE(send(BeginVisitation{.port = shore}));
        ASSERT_FALSE(work(MiracleKind::rain, 240));
        ASSERT_FALSE(work(MiracleKind::food, 760));
        pass(days(7));
    }

    [[nodiscard]] std::vector<Event> events_of(EventKind kind) const {
        std::vector<Event> found;
        std::ranges::copy_if(world.events, std::back_inserter(found),
                             [&](const Event& event) { return event.kind == kind; });
        return found;
    }
};

TEST_F(Visiting, TakesAStepEveryFifteenSubstepsAndEndsInSevenDays) {
    pass(4);
    send(BeginVisitation{.port = shore});
    pass(14);
    EXPECT_EQ(visitation_at(world, shore)->land.step, 0);
    pass(1);
    EXPECT_EQ(visitation_at(world, shore)->land.step, 1);
    pass(days(7) - 16);
    EXPECT_NE(visitation_at(world, shore), nullptr);
    pass(1);
    EXPECT_EQ(lately_visited(world, shore)->record.land.step, 560);
    EXPECT_EQ(work(MiracleKind::rain, 240), RefusalCode::visitation_over);
}

TEST_F(Visiting, IsSeededFromThePortsFortunes) {
    World starving = world;
    starving.port(shore).stock[Good::food] = 0;
    open_books(starving.state, Flow::scenario);
    starving.port(shore).grievance = 1;
    send(BeginVisitation{.port = shore});
    send(BeginVisitation{.port = PortId{1}});
    apply(starving, BeginVisitation{.port = shore});
    const auto& fed = visitation_at(world, shore)->land;
    const auto& unfed = visitation_at(starving, shore)->land;
    EXPECT_EQ(unfed.people[3].name, fed.people[3].name);
    EXPECT_NE(visitation_at(world, PortId{1})->land.people[3].name, fed.people[3].name);
    EXPECT_LT(unfed.hamlets[0].food, fed.hamlets[0].food);
    EXPECT_GT(unfed.people[3].hunger, fed.people[3].hunger);
    EXPECT_GT(unfed.people[3].traits.grievance, fed.people[3].traits.grievance);
}

TEST_F(Visiting, LetsOnlyTheVisitorCast) {
    const PlayerId visitor = enlist(world, world.state.ships[0], "Wren").id;
    const PlayerId onlooker = enlist(world, world.state.ships[1], "Teal").id;
    EXPECT_EQ(work(MiracleKind::rain, 240, visitor), RefusalCode::no_visitation);
    EXPECT_EQ(send(BeginVisitation{PlayerId{99}, shore}), RefusalCode::unknown_player);
    ASSERT_FALSE(send(BeginVisitation{visitor, shore}));
    EXPECT_EQ(send(BeginVisitation{visitor, PortId{1}}), RefusalCode::already_ashore);
    EXPECT_EQ(work(MiracleKind::rain, 240, onlooker), RefusalCode::not_the_visitor);
    EXPECT_EQ(work(MiracleKind::rain, 240), RefusalCode::not_the_visitor);
    EXPECT_FALSE(work(MiracleKind::rain, 240, visitor));
    EXPECT_EQ(visitation_at(world, shore)->land.power, 6U);
}

TEST_F(Visiting, IsLimitedAtOnceAndAtEachPortAndLeavesNothingInTheState) {
    world.rules.visitations.rest_days = 2;
    for (std::uint32_t port = 0; port < 4; ++port) ASSERT_FALSE(send(BeginVisitation{.port = {port}}));
    EXPECT_EQ(send(BeginVisitation{.port = shore}), RefusalCode::already_visited);
    EXPECT_EQ(send(BeginVisitation{.port = {4}}), RefusalCode::too_many_visitations);
    pass(days(8));
    EXPECT_EQ(send(BeginVisitation{.port = shore}), RefusalCode::port_resting);
    pass(days(1.1));
    EXPECT_TRUE(world.state.visitations.running.empty() && world.state.visitations.resting.empty());
    EXPECT_FALSE(send(BeginVisitation{.port = shore}));
}

TEST_F(Visiting, WithNoMiracleLeavesTheSeaAsItWouldHaveBeen) {
    World unvisited = world;
    send(BeginVisitation{.port = shore});
    pass(days(8));
    while (unvisited.now() < world.now()) step(unvisited);
    EXPECT_EQ(world.port(shore).modifiers.size(), unvisited.port(shore).modifiers.size());
    EXPECT_EQ(holdings(world.state).goods.values, holdings(unvisited.state).goods.values);
    EXPECT_EQ(world.events.size(), unvisited.events.size() + 2);
}

TEST_F(Visiting, LaysEachBeliefOnThePortForATime) {
    world.rules.visitations.feast_believers = 1;
    world.rules.visitations.belief_days = 2;
    visit_with_wonders();
    const Port& port = world.port(shore);
    for (const auto& [name, stat] : {std::pair{"belief_in_care", Stat::aid_readiness},
                                     {"belief_in_ritual", Stat::income},
                                     {"belief_in_favouritism", Stat::grievance_per_day}}) {
        const Modifier* modifier = find_modifier(port, name);
        ASSERT_NE(modifier, nullptr) << name;
        EXPECT_EQ(modifier->effects.at(0).stat, stat);
        EXPECT_GT(modifier->effects.at(0).amount, 0);
    }
    EXPECT_EQ(find_modifier(port, festival_modifier)->source, ModifierSource::belief);
    const double grievance = port.grievance;
    pass(days(2.1));
    EXPECT_GT(port.grievance, grievance);
    EXPECT_EQ(find_modifier(port, "belief_in_care"), nullptr);
}

TEST_F(Visiting, BooksTheFoodThatReachesThePort) {
    // So late that the hamlets cannot have eaten it all.
    ASSERT_FALSE(send(BeginVisitation{.port = shore}));
    ASSERT_FALSE(work(MiracleKind::rain, 240));
    pass(days(6));
    ASSERT_FALSE(work(MiracleKind::food, 760));
    pass(days(1));
    const Legacy& legacy = *lately_visited(world, shore)->record.legacy;
    EXPECT_GT(legacy.miraculous_food, 0);
    EXPECT_GT(legacy.offered_food, 0);
    EXPECT_EQ(world.state.ledger[Flow::miracles].goods[Good::food], legacy.miraculous_food);
    EXPECT_EQ(world.state.ledger[Flow::offerings].goods[Good::food], legacy.offered_food);
    EXPECT_EQ(audit(world), "");
}

TEST_F(Visiting, IsHeardOfElsewhereOnlyFromAShipAndOnlyOnce) {
    visit_with_wonders();
    const Creed creed = talk_of(world, shore);
    const auto knows = [&](const Port& port) {
        const Report* report = find_report(port.book, shore);
        return report != nullptr && report->creed == creed;
    };
    EXPECT_TRUE(std::ranges::none_of(world.state.ports, knows));
    pass(days(12));
    std::vector<PortId> told;
    for (const Event& word : events_of(EventKind::word_of_miracle)) {
        EXPECT_TRUE(word.ship && word.other_port->id == shore && word.cause == cause_of(creed));
        told.push_back(word.port->id);
    }
    ASSERT_FALSE(told.empty());
    for (const Port& port : world.state.ports)
        EXPECT_EQ(std::ranges::count(told, port.id), knows(port) ? 1 : 0);
}

}  // namespace
}  // namespace spindrift::sim
