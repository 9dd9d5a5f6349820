// One fight, watched substep by substep: who is still in it, whether it is over, and its figures.
#pragma once

#include "sim/drills/arena.hpp"
#include "sim/drills/logbook.hpp"

namespace spindrift::sim::drills {

inline constexpr Tick longest_fight = seconds(120);

class Fight {
public:
    Fight(const World& arena, Lineup lineup);

    // Call after each substep. Drains the shots, and dismisses the others who are out of the fight.
    void watch(World& arena);

    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    [[nodiscard]] std::optional<FightEnding> ending() const { return ending_; }
    // Fills in the opening, the figures and the opponents' lines.
    void write_up(DrillReport& report) const;

private:
    struct Opponent {
        ShipHandle handle;
        Role role{};
        double bounty = 0;
        OpponentLine line;
        bool on_a_run = false;
    };

    void count(const Shot& shot);
    void count_for_sides(const Shot& shot);
    void measure(const World& arena, const Ship& own);
    void count_runs(const World& arena, const Ship& own, Opponent& opponent, double range);
    void settle(World& arena, Opponent& opponent);
    [[nodiscard]] std::optional<FightEnding> find_ending(const World& arena) const;

    Lineup lineup_;
    Role own_role_;
    Tick ticks_ = 0;
    std::vector<Opponent> opponents_;
    FightFigures figures_;  // until written up, its shares are counts of substeps
    Harm left_;             // of her own hull and rig after the last shot, which she may not outlive
    bool scuttled_ = false;
    std::vector<double> ranges_;
    Logbook own_log_;
    Logbook their_log_;
    ShipHandle running_at_;
    std::optional<FightEnding> ending_;
};

}  // namespace spindrift::sim::drills
