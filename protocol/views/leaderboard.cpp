#include "protocol/views/leaderboard.hpp"

#include <algorithm>

#include "sim/systems/players/estate/reckoning.hpp"

namespace spindrift::protocol {
namespace {

double merit_at(const sim::Milestone& milestone, Merit by) {
    return sim::EnumArray<Merit, double>{{milestone.worth, milestone.fame, milestone.infamy}}[by];
}

struct Tallied {
    const sim::Player* player;
    double score;
    sim::Tick since;
};

Tallied tally_of(const sim::World& world, const sim::Player& player, Merit by,
                 std::optional<sim::Tick> days) {
    const sim::Milestone present{world.now(), worth_of(world, player), player.fame, player.infamy};
    sim::Milestone base{player.signed_on};
    if (days) {
        const sim::Milestone* past = milestone_before(player, world.now() - *days * sim::ticks_per_day);
        base = past != nullptr ? *past : present;
    }
    return {&player, rounded(merit_at(present, by) - merit_at(base, by), by == Merit::worth ? 2 : 1),
            base.tick};
}

}  // namespace

std::vector<PlacingView> placings(const sim::World& world, Merit by, std::optional<sim::Tick> days) {
    std::vector<Tallied> tallies = each(world.state.muster.players, [&](const sim::Player& player) {
        return tally_of(world, player, by, days);
    });
    std::ranges::stable_sort(tallies, std::greater{}, &Tallied::score);
    std::vector<PlacingView> placed;
    for (const auto& [player, score, since] : tallies) {
        const bool tied = !placed.empty() && placed.back().score == score;
        placed.push_back({{world, *player}, score, since, tied ? placed.back().rank : placed.size() + 1});
    }
    return placed;
}

}  // namespace spindrift::protocol
