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
    double idle_gold_share = 0;      // in realms' treasuries and their ports' banks, as a mean over days
    double war_day_share = 0;        // days with a war somewhere
    double realm_war_share = 0;      // of realm-days
    double median_war_days = 0;      // of those that ended
    double longest_war_days = 0;     // ended or not
    double attacker_win_share = 0;   // of those that ended, those whose attacker won a goal
    double ports_changing_flag = 0;  // the share of ports that did so in a hundred days, as a mean
    std::uint32_t colonies_founded = 0;
    std::uint32_t crises = 0;
    std::uint32_t wars = 0;  // begun
    SPINDRIFT_FIELDS(realms_least, realms_most, largest_realm_share, realms_born, realms_ended,
                     leader_changes, governments_changed, idle_gold_share, war_day_share, realm_war_share,
                     median_war_days, longest_war_days, attacker_win_share, ports_changing_flag,
                     colonies_founded, crises, wars)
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

    void note(const Event& event);

    // Its shares of war are counts, until they are summed.
    struct Day : RealmHistory {
        std::vector<double> wars_ended;  // their days
        std::vector<PortId> reflagged;
    };

    Tick began_;
    Day today_;
    std::vector<Day> days_;
    std::vector<RealmId> flags_;  // by port
    std::size_t ports_ = 0;
    RealmId leader_;
    RealmId challenger_;
    Tick challenged_ = 0;
};

}  // namespace spindrift::sim
