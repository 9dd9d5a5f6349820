// A drill: fights in an arena of its own, under the same mover, guns and captains as the sea.
#pragma once

#include "sim/drills/fight.hpp"
#include "sim/state/intent.hpp"

namespace spindrift::sim::drills {

// All that a drill takes from a live sea. It is a copy, so there is no way back.
struct DrillGround {
    Rules rules;
    std::string rules_digest;
    std::string port_name;
    std::vector<Fitting> sent;  // as they come
};

class Drill {
public:
    // Every field of `setup` that applies to its mode must be set and in range. `arena` is made here, and is
    // the world to give to `step`.
    Drill(const DrillSetup& setup, DrillGround ground, World& arena);

    // One substep. The caller drains the arena's events.
    void step(World& arena);
    // Ends the drill, with a report on any fight that had begun.
    void quit();
    // Only orders for sailing and fighting belong here, and only from one who has the helm.
    [[nodiscard]] bool admits(const Intent& intent) const;

    [[nodiscard]] bool over() const { return over_; }
    [[nodiscard]] bool between_rounds() const { return fight_->ending().has_value(); }
    [[nodiscard]] const Lineup& lineup() const { return fight_->lineup(); }
    // The heading of the report on the round in hand: its setup, number, twists and opposition.
    [[nodiscard]] const DrillReport& heading() const { return heading_; }

    std::vector<DrillReport> reports;  // since the owner last drained them

private:
    void begin_round(World& arena, std::uint32_t round);
    void give_orders(World& arena) const;
    void end_round(FightEnding ending);

    std::vector<Fitting> sent_;
    DrillReport heading_;
    std::optional<Fight> fight_;
    Tick next_round_ = 0;
    bool over_ = false;
};

}  // namespace spindrift::sim::drills
