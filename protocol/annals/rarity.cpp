#include "protocol/annals/rarity.hpp"

#include <algorithm>
#include <cmath>

namespace spindrift::protocol::annals {
namespace {

constexpr double points_per_halving = 5;   // of a kind's share of the past
constexpr double points_per_doubling = 3;  // of the usual stakes, and of its realms' ports
constexpr double most_for_stakes = 9;
constexpr double points_for_a_record = 15;
constexpr double imagined_events = 20;  // so that a young sea's first events are not all marvels

constexpr double island_days_per_great_event = 750;
constexpr double fewest_a_day = 0.1;
constexpr double most_a_day = 0.7;
constexpr double rise_of_the_bar = 2;
constexpr double lowest_bar = 80;

}  // namespace

double stakes_of(const sim::Event& event) {
    return std::max(0.0, event.gold > 0 ? event.gold : event.amount);
}

int score_of(const sim::Event& event, int importance, const Precedent& precedent) {
    const auto alike = static_cast<double>(precedent.of_its_kind);
    const double rarity = (static_cast<double>(precedent.notable_events) + imagined_events) / (alike + 1);
    double score = importance + points_per_halving * std::log2(rarity);
    if (const double stakes = stakes_of(event); stakes > 0 && precedent.stakes_of_its_kind > 0) {
        score += std::clamp(points_per_doubling * std::log2(stakes * alike / precedent.stakes_of_its_kind),
                            -most_for_stakes, most_for_stakes);
    }
    score += points_per_doubling / 2 * std::log2(1 + static_cast<double>(precedent.ports_of_its_realms));
    return static_cast<int>(score + (precedent.breaks_a_record ? points_for_a_record : 0));
}

bool is_hosts_doing(sim::EventKind kind) {
    using enum sim::EventKind;
    return kind == rules_changed || kind == sea_stirred || kind == announcement;
}

bool Bar::admits(int score, sim::Tick now, std::int64_t islands) {
    const double a_day =
        std::clamp(static_cast<double>(islands) / island_days_per_great_event, fewest_a_day, most_a_day);
    level = std::max(lowest_bar, level - (rise_of_the_bar * a_day * sim::in_days(now - tick)));
    tick = now;
    if (score < level || now / sim::ticks_per_day == great_day) return false;
    level += rise_of_the_bar;
    great_day = now / sim::ticks_per_day;
    return true;
}

}  // namespace spindrift::protocol::annals
