#include "sim/mechanics/knowledge/rumours.hpp"

#include <array>

#include "sim/mechanics/knowledge/books.hpp"

namespace spindrift::sim {
namespace {

constexpr std::array rumour_tallies{&Rumour::raider_days, &Rumour::robberies, &Rumour::loot, &Rumour::losses};
constexpr double middling = 0.5;
constexpr double faintest_rumour = 1e-9;  // below this, arithmetic would in time grow slow

// The fables count as so many days' news, so they rule where there is none and yield where there is plenty.
Returns weigh_rumour(const World& world, const Rumour& rumour, bool outlaw, double boldness,
                     double prosperity) {
    const auto& rules = world.rules.returns;
    const double fable_days = outlaw ? rules.patience_days : rules.fable_days;
    const double known_days = rumour.raider_days + fable_days;
    const double risk = (rumour.losses + rules.fabled_risk * fable_days) / known_days;
    // A newcomer must share the waters with those that she has heard are there already.
    const double rivals = outlaw ? 0 : squared(rumour.raider_days / rules.crowded_days);
    return {
        .loot = rules.temptation * (rumour.loot + rules.fabled_loot * fable_days) / known_days / (1 + rivals),
        .risk = risk,
        .price = rules.honest_wage * (0.5 + prosperity) + risk * rules.neck * (1.5 - boldness)};
}

}  // namespace

Returns believed_returns(const World& world, const Ship& ship) {
    const bool outlaw = ship.role == Role::pirate;
    const double prosperity = outlaw ? middling : belief_of(world, ship.book, ship.home).prosperity();
    return weigh_rumour(world, ship.rumour, outlaw, ship.captain.boldness, prosperity);
}

Returns believed_returns(const World& world, const Port& port) {
    // A town that is failing has as little to lose as the boldest captain.
    return weigh_rumour(world, port.rumour, port.is_haven(), port.is_haven() ? middling : 1, port.prosperity);
}

void swap_rumours(const Rules& rules, Rumour& one, Rumour& other) {
    for (const auto tally : rumour_tallies) {
        const double told = (one.*tally - other.*tally) * rules.returns.telling;
        one.*tally -= told;
        other.*tally += told;
    }
}

void fade(const Rules& rules, Rumour& rumour) {
    for (const auto tally : rumour_tallies)
        rumour.*tally *= rumour.*tally < faintest_rumour ? 0 : 1 - 1 / rules.returns.memory_days;
}

}  // namespace spindrift::sim
