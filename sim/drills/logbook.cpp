#include "sim/drills/logbook.hpp"

#include <algorithm>
#include <utility>

#include "sim/drills/arena.hpp"
#include "sim/state/cadence.hpp"

namespace spindrift::sim::drills {

Percentiles percentiles_of(std::vector<double> samples) {
    if (samples.empty()) return {};
    std::ranges::sort(samples);
    const auto at = [&](std::size_t percent) {
        return for_report(samples[(samples.size() - 1) * percent / 100]);
    };
    return {at(10), at(50), at(90)};
}

void Logbook::enter(const World& arena, const Ship& ship) {
    const Slot slot = ship.handle.slot;
    if (!is_due(arena.now() - 1, slot, helm_period)) return;
    const Vec2 heading = arena.helm(ship).heading;
    speeds_.push_back(length(arena.state.motions[slot].velocity) / in_seconds(1));
    wind_angles_.push_back(degrees_between(heading, direction(arena.state.weather.wind) * -1));
    if (slot >= headings_.size()) headings_.resize(std::size_t{slot} + 1);
    if (const std::optional<Vec2> before = std::exchange(headings_[slot], heading))
        turns_.push_back(degrees_between(heading, *before) / in_seconds(helm_period));
}

void Logbook::enter(const Shot& shot) {
    firing_ranges_.push_back(shot.range);
    hits_ += shot.hit_share;
    raking_broadsides_ += shot.raking ? 1 : 0;
    chase_shots_ += shot.chasers ? 1 : 0;
}

void Logbook::write_up(Conduct& conduct) const {
    if (!firing_ranges_.empty())
        conduct.hit_share = for_report(hits_ / static_cast<double>(firing_ranges_.size()));
    conduct.raking_broadsides = raking_broadsides_;
    conduct.chase_shots = chase_shots_;
    conduct.envelope = {percentiles_of(speeds_), percentiles_of(turns_), percentiles_of(wind_angles_),
                        percentiles_of(firing_ranges_)};
}

}  // namespace spindrift::sim::drills
