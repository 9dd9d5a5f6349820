// A player's name and office, and what is done and recorded while she is away.
#pragma once

#include <vector>

#include "sim/state/event.hpp"

namespace spindrift::sim {

// What one realm thinks of a player, from -1 to 1.
struct GoodName {
    RealmId realm;
    double value = 0;
    SPINDRIFT_FIELDS(realm, value)
};

SPINDRIFT_ENUM(Post, commission, magistracy, haven, throne)

struct Appointment {
    Post post{};
    PortId port;
    RealmId realm;  // of a commission or a throne
    // The ruler who bears her name. Nobody holds two posts at once, so this is not the captain.
    PersonId person;
    Tick since = 0;
    SPINDRIFT_FIELDS(post, port, realm, person, since)
};

// Where she stood on the leaderboard.
struct Milestone {
    Tick tick = 0;
    double worth = 0;
    double fame = 0;
    double infamy = 0;
    SPINDRIFT_FIELDS(tick, worth, fame, infamy)
};

struct StandingOrders {
    double boldness = 0.5;
    std::optional<double> bank_above;   // the gold to keep aboard
    std::optional<double> lay_up_days;  // in place of the rule's; below 0, never
    bool make_good = true;              // a mate who is behind trades on for a while
    bool keep_prizes = false;
    SPINDRIFT_FIELDS(boldness, bank_above, lay_up_days, make_good, keep_prizes)
};

SPINDRIFT_ENUM(AccountHeading, cargo_sold, rewards, spoils, interest, dividends, pay, insurance, hulls_sold,
               borrowed, cargo_bought, stores, repairs, crews, repaid, robbed, lost_with_ships, bank_failures)

// A spell under the mate or laid up. Its gold is all that she has, in purses and in banks.
struct Absence {
    Tick began = 0;
    Tick ended = -1;  // -1 while it lasts
    std::uint32_t calls = 0;
    std::uint32_t ships_lost = 0;
    double opening_gold = 0;
    double opening_worth = 0;
    double closing_gold = 0;
    double closing_worth = 0;
    EnumArray<AccountHeading, double> lines;
    std::vector<Event> incidents;  // the last few, oldest first
    SPINDRIFT_FIELDS(began, ended, calls, ships_lost, opening_gold, opening_worth, closing_gold,
                     closing_worth, lines, incidents)
};

}  // namespace spindrift::sim
