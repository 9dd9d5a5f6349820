// Traits and skills run from 0 to 1.
#pragma once

#include <string>

#include "sim/core/ids.hpp"
#include "sim/core/time.hpp"

namespace spindrift::sim {

struct Captain {
    PersonId id;
    std::string name;
    Tick since = 0;
    double boldness = 0.5;
    double greed = 0.5;
    double wanderlust = 0.5;
    double seamanship = 0;
    double gunnery = 0;
    double command = 0;
    std::uint32_t voyages = 0;
    std::uint32_t prizes = 0;
    double best_profit = 0;
    SPINDRIFT_FIELDS(id, name, since, boldness, greed, wanderlust, seamanship, gunnery, command, voyages,
                     prizes, best_profit)
};

inline constexpr int rank_count = 6;

// From 0, a novice, to 5, a master.
constexpr int rank_of(double skill) {
    const int rank = static_cast<int>(skill * rank_count);
    return rank < rank_count ? rank : rank_count - 1;
}

constexpr int rank_of(const Captain& captain) {
    return rank_of((captain.seamanship + captain.gunnery + captain.command) / 3);
}

SPINDRIFT_ENUM(Agenda, grow, industry, wealth, fortify, splendor, order)

struct Magistrate {
    static constexpr std::string_view kind = "magistrate";
    PersonId id;
    std::string name;
    Tick since = 0;
    double firmness = 0.5;
    double generosity = 0.5;
    double integrity = 0.5;
    double skill = 0;
    Agenda agenda{};
    double hoard = 0;  // secret, as is integrity, until `exposed`
    bool exposed = false;
    SPINDRIFT_FIELDS(id, name, since, firmness, generosity, integrity, skill, agenda, hoard, exposed)
};

SPINDRIFT_ENUM(WarAgenda, plunder, armada, fortress, hoard)

// A port ruled by one of these is a haven.
struct PirateLord {
    static constexpr std::string_view kind = "pirate_lord";
    PersonId id;
    std::string name;
    Tick since = 0;
    double cruelty = 0.5;
    double cunning = 0.5;
    double avarice = 0.5;
    double skill = 0;
    WarAgenda agenda{};
    double hoard = 0;  // secret
    Tick next_raider = 0;
    SPINDRIFT_FIELDS(id, name, since, cruelty, cunning, avarice, skill, agenda, hoard, next_raider)
};

// The same record serves a crew and a populace.
struct Unrest {
    double days = 0;        // spent below the line of discontent
    Tick rising_until = 0;  // 0 unless they have risen
    SPINDRIFT_FIELDS(days, rising_until)

    [[nodiscard]] constexpr bool risen() const { return rising_until != 0; }
};

}  // namespace spindrift::sim
