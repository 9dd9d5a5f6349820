// The players in order of worth, fame or infamy.
#pragma once

#include "protocol/views/players.hpp"

namespace spindrift::protocol {

SPINDRIFT_ENUM(Merit, worth, fame, infamy)

struct PlacingView {
    PlayerRowView row;
    double score = 0;
    sim::Tick since = 0;
    std::size_t rank = 0;
    SPINDRIFT_VIEW(Placing)
    FIELD(rank, "From 1. Those with the same score share it") { return rank; }
    FIELD(score, "The present figure, or with `days` its gain") { return score; }
    FIELD(since_tick, "From when the score is counted") { return since; }
    FIELDS_OF() { return row; }
};

// Best first.
std::vector<PlacingView> placings(const sim::World& world, Merit by, std::optional<sim::Tick> days);

struct LeaderboardView {
    Merit by{};
    std::optional<sim::Tick> days;
    Listing<PlacingView> page;
    SPINDRIFT_VIEW(Leaderboard)
    FIELD(by) { return by; }
    FIELD(days, "Null for all time") { return days; }
    FIELDS_OF() { return page; }
};

}  // namespace spindrift::protocol
