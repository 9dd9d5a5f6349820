#include "server/sweeps/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace spindrift::sweeps {
namespace {

// The share of a strip's width that is left free at each end, for dots and labels.
constexpr double plot_margin = 0.08;
// At most this many labels fit the narrowest strip.
constexpr double most_labels = 4;

// The least of 1, 2 or 5 times a power of ten that is no less.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double times : {1, 2, 5}) {
        if (times * power >= least) return times * power;
    }
    return 10 * power;
}

std::string axis_label(double value, double step, std::string_view unit) {
    if (value == 0) return "0";
    if (step >= 1e6) return fmt::format("{:.0f}M{}", value / 1e6, unit);
    if (step >= 1e3) return fmt::format("{:.0f}k{}", value / 1e3, unit);
    return fmt::format("{:.{}f}{}", value, std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))),
                       unit);
}

}  // namespace

void Plot::cover(double value) {
    most_ = least_ ? std::max(most_, value) : value;
    least_ = std::min(least_.value_or(value), value);
}

void Plot::cover(const Estimate& estimate) {
    cover(estimate.low());
    cover(estimate.high());
}

double Plot::span() const {
    const double span = most_ - least_.value_or(0);
    return span > std::abs(most_) * 1e-9 ? span : 0;
}

std::string Plot::place(double value) const {
    const double share = span() > 0 ? (value - least_.value_or(0)) / span() : 0.5;
    return fmt::format("{:.1f}%", 100 * (plot_margin + (share * (1 - (2 * plot_margin)))));
}

std::string Plot::strip(const Estimate& estimate, std::span<const double> values, double reference) const {
    std::string svg = fmt::format(
        R"(<svg aria-hidden="true"><line class="reference" x1="{0}" x2="{0}" y2="100%"/>)", place(reference));
    for (const double value : values)
        svg += fmt::format(R"(<circle class="run" cx="{}" cy="20" r="2"/>)", place(value));
    return svg + fmt::format(R"(<line class="interval" x1="{}" x2="{}" y1="11" y2="11"/>)"
                             R"(<circle class="mean" cx="{}" cy="11" r="4"/></svg>)",
                             place(estimate.low()), place(estimate.high()), place(estimate.mean));
}

std::string Plot::axis(bool percent) const {
    const double scale = percent ? 100 : 1;
    std::string svg = R"(<svg class="axis" aria-hidden="true"><line x2="100%"/>)";
    if (span() == 0) return svg + "</svg>";
    const double step = round_step(span() / most_labels);
    for (auto count = std::llround(std::ceil(*least_ / step)); static_cast<double>(count) * step <= most_;
         ++count) {
        const double value = static_cast<double>(count) * step;
        svg += fmt::format(R"(<line x1="{0}" x2="{0}" y2="4"/><text x="{0}" y="15">{1}</text>)", place(value),
                           axis_label(value * scale, step * scale, percent ? "%" : ""));
    }
    return svg + "</svg>";
}

}  // namespace spindrift::sweeps
