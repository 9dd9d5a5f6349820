// Whether things in the sea last and matter. No rule reads these measures.
#pragma once

#include <deque>
#include <vector>

#include "sim/state/world.hpp"

namespace spindrift::sim {

struct Dynamics {
    double burned_gold_share = 0;  // of income, spent on nothing
    double doubled_share = 0;      // of ports, by their mean people in the first 60 days and the last
    double halved_share = 0;
    double expired_contract_share = 0;    // of those closed
    double worst_good_pinned_share = 0;   // of one good's markets, within 1% of a clamp
    double unexplained_famine_share = 0;  // of those declared, put down to no more than a shortage
    double haven_relapse_share = 0;       // of falls, within 30 days of a redemption
    double median_haven_days = 0;         // of havens that both fell and were redeemed
    double voyage_profit = 0;             // the mean gold cleared by a merchant who came home
    double pirate_share = 0;              // of ships, as a mean over days
    double most_pirate_share = 0;
    SPINDRIFT_FIELDS(burned_gold_share, doubled_share, halved_share, expired_contract_share,
                     worst_good_pinned_share, unexplained_famine_share, haven_relapse_share,
                     median_haven_days, voyage_profit, pirate_share, most_pirate_share)
};

// Follows a world from the moment that it is made.
class DynamicsGauge {
public:
    explicit DynamicsGauge(const World& world);

    // Call after each substep, before its events are drained.
    void observe(const World& world);
    [[nodiscard]] Dynamics read(const World& world) const;

private:
    void note(const Event& event);
    void sample(const World& world);

    Tick began_;
    Ledger first_ledger_;
    Takings first_takings_;

    std::vector<std::vector<float>> first_people_;  // by day, then by port
    std::deque<std::vector<float>> last_people_;
    Goods markets_;
    Goods pinned_;
    std::vector<double> pirate_shares_;

    double contracts_ = 0;
    double expired_ = 0;
    double famines_ = 0;
    double unexplained_ = 0;
    double falls_ = 0;
    double relapses_ = 0;
    std::vector<Tick> fell_;  // by port
    std::vector<Tick> redeemed_;
    std::vector<double> haven_days_;
};

// 0 if there are none.
double median_of(std::vector<double> values);

}  // namespace spindrift::sim
