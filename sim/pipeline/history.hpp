// Whether the sea has a history. No rule reads these measures.
#pragma once

#include <deque>

#include "sim/state/world.hpp"

namespace spindrift::sim {

struct ChangesOfGovernment {
    std::uint32_t vote = 0;
    std::uint32_t reform = 0;
    std::uint32_t revolution = 0;
    SPINDRIFT_FIELDS(vote, reform, revolution)
};

struct RealmHistory {
    std::uint32_t realms_least = 0;
    std::uint32_t realms_most = 0;
    double largest_realm_share = 0;  // at its most, of all people
    std::uint32_t realms_born = 0;
    std::uint32_t realms_ended = 0;
    std::uint32_t leader_changes = 0;  // times that another realm has ranked first for 30 days
    ChangesOfGovernment governments_changed;
    double idle_gold_share = 0;  // in realms' treasuries and their ports' banks, as a mean over days
    SPINDRIFT_FIELDS(realms_least, realms_most, largest_realm_share, realms_born, realms_ended,
                     leader_changes, governments_changed, idle_gold_share)
};

inline constexpr std::size_t recent_days = 1000;

// Follows a world from the moment that it is made.
class HistoryGauge {
public:
    explicit HistoryGauge(const World& world);

    // Call after each substep, before its events are drained.
    void observe(const World& world);
    // Over all the days that it has seen, or the last so many.
    [[nodiscard]] RealmHistory read(std::size_t last_days = SIZE_MAX) const;

private:
    void close_day(const World& world);

    Tick began_;
    RealmHistory today_;
    std::vector<RealmHistory> days_;
    RealmId leader_;
    RealmId challenger_;
    Tick challenged_ = 0;
};

}  // namespace spindrift::sim
