#include "server/sweeps/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/files/rules_file.hpp"
#include "server/runs/report.hpp"

namespace spindrift::sweeps {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string what_was_run(const Sweep& sweep) {
    const Plan& plan = sweep.plan;
    const std::string seeds =
        plan.seeds == 1 ? fmt::format("seed {}", plan.first_seed)
                        : fmt::format("seeds {} to {}", plan.first_seed, plan.first_seed + plan.seeds - 1);
    const std::string start = plan.from ? fmt::format(" from day {:.2f} of world {}",
                                                      sim::in_days(plan.from->tick), plan.from->world)
                                        : "";
    return fmt::format("{} islands for {}{}{}: {} by {}{}.", plan.islands, counted(plan.days, "day"), start,
                       sweep.scenario ? ", with a scenario" : "", counted(sweep.grid.size(), "setting"),
                       plan.from ? "dice " : "", seeds);
}

std::string common_rules(const Sweep& sweep) {
    Settings fixed;
    for (const Settings& axis : sweep.grid.axes()) {
        if (axis.size() == 1) fixed.push_back(axis.front());
    }
    const Settings changed = runs::changed_rules(protocol::amended(sweep.rules, files_of(fixed)));
    return fmt::format("The {}rules are the defaults of Spindrift {}{}{}.",
                       sweep.grid.size() > 1 ? "other " : "", sweep.plan.version,
                       changed.empty() ? "" : ", but for ", settings_text(changed));
}

// The power of ten of a number's first digit.
int first_digit(double size) {
    return static_cast<int>(std::floor(std::log10(size)));
}

}  // namespace

std::vector<std::string> describe(const Sweep& sweep) {
    return {what_was_run(sweep), common_rules(sweep)};
}

std::string reading_note(const Sweep& sweep, std::size_t measures) {
    if (sweep.plan.seeds == 1)
        return "One seed gives no intervals, and cannot tell an effect from chance. Give --seeds 8.";
    if (sweep.grid.size() == 1) return "± is the 95% interval of the mean over seeds.";
    return fmt::format(
        "± is a 95% interval. Differences are from the first setting, seed by seed, and * marks one whose "
        "interval excludes zero. With no real effect, 1 in 20 would have a * by chance; there are {} here.",
        measures * (sweep.grid.size() - 1));
}

// Three digits of the largest mean, and more if that would hide the widest margin of a difference.
Figures::Figures(const Finding& finding) {
    constexpr int most_places = 8;
    double largest = 0;
    double widest = 0;
    for (const Outcome& outcome : finding.outcomes) {
        largest = std::max(largest, std::abs(outcome.level.mean));
        widest = std::max(widest, outcome.difference.margin.value_or(0));
    }
    if (largest > 0) places_ = 2 - first_digit(largest);
    if (widest > 0) places_ = std::max(places_, -first_digit(widest));
    places_ = std::clamp(places_, 0, most_places);
}

std::string Figures::text(const Estimate& estimate, bool signed_mean) const {
    const std::string mean =
        fmt::format("{}{:.{}f}", signed_mean && estimate.mean > 0 ? "+" : "", estimate.mean, places_);
    return estimate.margin ? fmt::format("{} ± {:.{}f}", mean, *estimate.margin, places_) : mean;
}

std::string change_text(const Finding& finding, std::size_t setting) {
    if (finding.outcomes[setting].difference.mean == 0) return "0%";
    const std::optional<Estimate> change = finding.change(setting);
    if (!change) return "from 0";
    return fmt::format("{:+.{}f}%", change->mean * 100, std::abs(change->mean) < 0.1 ? 1 : 0);
}

}  // namespace spindrift::sweeps
