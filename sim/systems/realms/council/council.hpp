// A realm's council: a ladder of rungs, of which the first with something to do does it, once a day.
#pragma once

#include "sim/mechanics/realms/script.hpp"
#include "sim/systems/realms/commands/commands.hpp"

namespace spindrift::sim {

void hold_council(World& world, Realm& realm);

// The rungs see the realm's own papers and the rules, and act only by the commands that an admin could send.
class Sitting {
public:
    Sitting(World& world, Realm& seated)
        : rules(world.rules),
          realm(seated),
          survey(seated.statutes.survey),
          now(world.now()),
          dice(world.dice("council", seated.id.value)),
          world_(world),
          realm_(seated) {}

    const Rules& rules;
    const Realm& realm;
    const Readings& survey;
    const Tick now;
    Dice dice;

    // Returns whether it was allowed, and so was done and minuted.
    template <RealmCommand Command>
    bool order(const Command& command, Decision why, std::string_view matter = {}) {
        if (check_intent(world_, command)) return false;
        minute(why, matter);
        apply_intent(world_, command);
        return true;
    }

    [[nodiscard]] double appeal(const Factors& factors) const { return weigh({world_, realm}, factors); }
    // For the mechanics that read a realm's papers, which need the rules and the chart.
    [[nodiscard]] const World& papers() const { return world_; }
    // The gold that its ruler likes to have in hand.
    [[nodiscard]] double reserve() const;
    // Whether its last return is newer than the last writ for it, so that it tells how things now stand.
    [[nodiscard]] bool is_current(const Province& province) const;
    [[nodiscard]] Weighed age_of(const Province& province) const {
        return {Figure::report_age, in_days(now - province.report.written)};
    }
    void defer_budget();

private:
    void minute(Decision why, std::string_view matter);

    World& world_;
    Realm& realm_;
};

// In treasury.cpp.
bool review_budget(Sitting& sitting);
bool manage_debt(Sitting& sitting);
bool fill_stockpile(Sitting& sitting);
bool tend_workshops(Sitting& sitting);
bool build_works(Sitting& sitting);

}  // namespace spindrift::sim
