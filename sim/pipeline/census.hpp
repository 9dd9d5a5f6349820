#pragma once

#include <span>

#include "sim/state/world.hpp"

namespace spindrift::sim {

// A new sea is not judged until it has settled.
inline constexpr Tick settling_time = days(20);

bool price_is_pinned(const Rules& rules, const Port& port, Good good);

// The whole sea at one moment.
struct Census {
    Tick tick = 0;
    double people = 0;
    double gold = 0;  // in treasuries
    std::uint32_t merchants = 0;
    std::uint32_t pirates = 0;
    std::uint32_t privateers = 0;
    std::uint32_t havens = 0;
    double population_share = 0;    // people / carrying capacity
    double famine_share = 0;        // ports under 0.4 days of food
    double shipless_share = 0;      // lawful ports with no hull
    double pinned_price_share = 0;  // of goods that have a market, prices within 1% of a clamp
    double prosperity = 0;          // this and the rest are means over ports
    double loyalty = 0;
    double lawlessness = 0;
    Goods prices;
    double declared_famine_share = 0;  // ports that have declared a famine and not yet lifted it
    SPINDRIFT_FIELDS(tick, people, gold, merchants, pirates, privateers, havens, population_share,
                     famine_share, shipless_share, pinned_price_share, prosperity, loyalty, lawlessness,
                     prices, declared_famine_share)
};

Census take_census(const World& world);

struct Health {
    double population_share = 0;
    double famine_share = 0;
    double shipless_share = 0;
    double pinned_price_share = 0;
    double pirate_cv = 0;  // standard deviation / mean of the daily count
    std::uint32_t days_without_pirates = 0;
    double declared_famine_share = 0;
    double pirate_free_share = 0;  // of days
    SPINDRIFT_FIELDS(population_share, famine_share, shipless_share, pinned_price_share, pirate_cv,
                     days_without_pirates, declared_famine_share, pirate_free_share)
};

// The daily samples from day 20 on, or the last sample of a shorter run.
std::span<const Census> settled_days(std::span<const Census> daily);
// Means over those.
Health assess_health(std::span<const Census> daily);

}  // namespace spindrift::sim
