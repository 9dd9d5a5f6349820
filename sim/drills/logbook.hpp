// How one side sailed and shot, entered as the fight goes and summed up at its end.
#pragma once

#include <vector>

#include "sim/drills/report.hpp"
#include "sim/state/world.hpp"

namespace spindrift::sim::drills {

Percentiles percentiles_of(std::vector<double> samples);

class Logbook {
public:
    // Call after each substep. A ship is entered once for each turn of her helm.
    void enter(const World& arena, const Ship& ship);
    void enter(const Shot& shot);
    // Fills in the envelope and the counts of her shooting.
    void write_up(Conduct& conduct) const;

private:
    std::vector<std::optional<Vec2>> headings_;  // by slot, as last entered
    std::vector<double> speeds_;
    std::vector<double> turns_;
    std::vector<double> wind_angles_;
    std::vector<double> firing_ranges_;
    double hits_ = 0;  // in whole broadsides
    std::uint32_t raking_broadsides_ = 0;
    std::uint32_t chase_shots_ = 0;
};

}  // namespace spindrift::sim::drills
