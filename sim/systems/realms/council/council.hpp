// A realm's council: two ladders of rungs, abroad and at home. On each the first with something to do does
// it, once a day.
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

    template <RealmCommand Command>
    [[nodiscard]] bool allows(const Command& command) const {
        return !check_intent(world_, command);
    }

    // Returns whether it was allowed, and so was done and minuted.
    template <RealmCommand Command>
    bool order(const Command& command, Decision why, std::string_view matter = {}) {
        if (!allows(command)) return false;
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

// The entry with the most appeal, give or take the luck of the day. Null if none has any.
template <class Entry, class Appeal>
const Entry* favourite(Sitting& sitting, const std::vector<Entry>& entries, Appeal appeal) {
    const Entry* best = nullptr;
    double keenest = 0;
    for (const Entry& entry : entries) {
        const double keenness = appeal(entry) * sitting.dice.between(0.4, 1);
        if (keenness <= keenest) continue;
        best = &entry;
        keenest = keenness;
    }
    return best;
}

// In wars.cpp.
double odds_in(const Sitting& sitting, const Quarrel& quarrel);  // its own side's
bool answer_peace(Sitting& sitting, const Letter& offer);
bool seek_peace(Sitting& sitting);
bool call_allies(Sitting& sitting);
bool widen_war(Sitting& sitting);
bool go_to_war(Sitting& sitting);
bool press_claim(Sitting& sitting);
bool meet_crisis(Sitting& sitting);

// In admiralty.cpp.
bool change_footing(Sitting& sitting);
bool send_squadron(Sitting& sitting);
bool build_navy(Sitting& sitting);
bool raise_army(Sitting& sitting);
bool reduce_forces(Sitting& sitting);
bool recruit_leader(Sitting& sitting);
bool colonise(Sitting& sitting);
bool raise_colony(Sitting& sitting);

// In embassies.cpp.
bool answer_offer(Sitting& sitting);
bool court_realm(Sitting& sitting);
bool subsidise_war(Sitting& sitting);
bool use_influence(Sitting& sitting);
bool invest_abroad(Sitting& sitting);
bool release_vassal(Sitting& sitting);

// In treasury.cpp.
bool review_budget(Sitting& sitting);
bool manage_debt(Sitting& sitting);
bool fill_stockpile(Sitting& sitting);
bool tend_workshops(Sitting& sitting);
bool build_works(Sitting& sitting);

}  // namespace spindrift::sim
