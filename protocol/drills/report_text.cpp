#include "protocol/drills/report_text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>
#include <utility>

namespace spindrift::protocol {
namespace {

using namespace sim::drills;

constexpr const char* row_layout =
    "{:>8} {:>5}  {:<15} {:>7} {:>7} {:>11} {:>11} {:>11} {:>9} {:>9} {:>7} {:>9}\n";

std::string whole_or_dash(std::optional<double> figure, double scale = 1) {
    return figure ? fmt::format("{:.0f}", *figure * scale) : "-";
}

std::string percentiles_text(const Percentiles& spread) {
    return spread.p50 ? fmt::format("{:.0f}, {:.0f}, {:.0f}", *spread.p10, *spread.p50, *spread.p90) : "-";
}

// Wilson's, which stays sound at none and at all.
std::pair<double, double> interval_of_share(double share, double trials) {
    constexpr double z = 1.96;
    const double weight = z * z / trials;
    const double centre = (share + weight / 2) / (1 + weight);
    const double reach = z * std::sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight);
    return {sim::clamp01(centre - reach), sim::clamp01(centre + reach)};
}

}  // namespace

std::string report_heads() {
    return fmt::format(row_layout, "seed", "round", "ending", "seconds", "kills", "broadsides", "dealt h/r",
                       "taken h/r", "p50 range", "hits %", "gauge %", "p50 speed");
}

std::string report_row(const DrillReport& report) {
    const FightFigures& figures = report.figures;
    const auto both = [&](auto read) { return fmt::format("{}/{}", read(figures.you), read(figures.them)); };
    const auto harm = [](const Conduct& side) {
        return fmt::format("{:.2f}/{:.2f}", side.attacking.damage.hull + side.answering.damage.hull,
                           side.attacking.damage.rig + side.answering.damage.rig);
    };
    return fmt::format(
        row_layout, report.setup.seed, report.round, sim::name_of(report.ending),
        fmt::format("{:.1f}", figures.seconds),
        fmt::format("{} of {}", figures.kills, report.opponents.size()),
        both([](const Conduct& side) { return side.attacking.broadsides + side.answering.broadsides; }),
        harm(figures.you), harm(figures.them), fmt::format("{:.0f}", figures.range.p50),
        both([](const Conduct& side) { return whole_or_dash(side.hit_share, 100); }),
        whole_or_dash(figures.you.weather_gauge_share, 100),
        both([](const Conduct& side) { return whole_or_dash(side.envelope.speed.p50); }));
}

std::string handling_text(const DrillReport& report) {
    constexpr const char* layout = "{:<42} {:>15} {:>15}\n";
    std::string text = fmt::format(layout, "", "you", "them");
    const auto add = [&](const char* label, auto read) {
        text += fmt::format(layout, label, read(report.figures.you), read(report.figures.them));
    };
    const auto add_spread = [&](const char* label, Percentiles Envelope::* part) {
        add(label, [&](const Conduct& side) { return percentiles_text(side.envelope.*part); });
    };
    add("guns bearing, % of the time",
        [](const Conduct& side) { return whole_or_dash(side.guns_bearing_share, 100); });
    add("placed to rake, % of the time",
        [](const Conduct& side) { return whole_or_dash(side.raking_share, 100); });
    add("raking broadsides", [](const Conduct& side) { return whole_or_dash(side.raking_broadsides); });
    add("shots from chase guns", [](const Conduct& side) { return whole_or_dash(side.chase_shots); });
    add_spread("speed, u a second (p10, p50, p90)", &Envelope::speed);
    add_spread("turn, degrees a second", &Envelope::turn);
    add_spread("off the wind, degrees", &Envelope::off_the_wind);
    add_spread("firing range, u", &Envelope::firing_range);
    return text;
}

std::string endings_text(const EndingCounts& endings) {
    const auto fights =
        static_cast<double>(std::accumulate(endings.begin(), endings.end(), std::uint64_t{0}));
    std::string text;
    for (const FightEnding ending : sim::every<FightEnding>) {
        if (endings[ending] == 0) continue;
        const double share = static_cast<double>(endings[ending]) / fights;
        const auto [low, high] = interval_of_share(share, fights);
        text += fmt::format("{:>8} {:<15} {:>5.1f}%, 95% interval {:.1f} to {:.1f}\n", endings[ending],
                            sim::name_of(ending), 100 * share, 100 * low, 100 * high);
    }
    return text;
}

}  // namespace spindrift::protocol
