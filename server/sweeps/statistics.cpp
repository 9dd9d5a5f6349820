#include "server/sweeps/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <functional>
#include <limits>

#include "server/runs/measures.hpp"

namespace spindrift::sweeps {
namespace {

// How many standard errors a 95% interval reaches to each side.
std::optional<double> interval_reach(std::uint32_t seeds) {
    if (seeds < 2) return std::nullopt;
    return quantile(boost::math::students_t(seeds - 1), 0.975);
}

// Welford's method, which gives equal values a spread of exactly nothing.
Estimate estimate(const std::vector<double>& sample, std::optional<double> reach) {
    double count = 0;
    double mean = 0;
    double squares = 0;
    for (const double value : sample) {
        const double step = value - mean;
        mean += step / ++count;
        squares += step * (value - mean);
    }
    if (!reach) return {mean};
    return {mean, *reach * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace

std::optional<Estimate> Finding::change(std::size_t setting) const {
    const double base = std::abs(outcomes.front().level.mean);
    if (base == 0) return std::nullopt;
    Estimate share = outcomes[setting].difference;
    share.mean /= base;
    if (share.margin) *share.margin /= base;
    return share;
}

bool Finding::is_always_zero() const {
    return std::ranges::all_of(outcomes, [](const Outcome& outcome) {
        return std::ranges::all_of(outcome.values, [](double value) { return value == 0; });
    });
}

std::vector<Finding> findings_of(const Sweep& sweep) {
    std::vector<Finding> findings;
    for (const runs::Measure& measure : runs::measures_of({}))
        findings.push_back(
            {measure.name, measure.group, measure.is_detail, std::vector<Outcome>(sweep.grid.size())});
    for (std::size_t run = 0; run < sweep.results.size(); ++run) {
        const std::vector<runs::Measure> measures = runs::measures_of(sweep.results[run]);
        for (std::size_t index = 0; index < findings.size(); ++index) {
            std::vector<Outcome>& outcomes = findings[index].outcomes;
            Outcome& outcome = outcomes[sweep.setting_of(run)];
            outcome.values.push_back(measures[index].value);
            outcome.differences.push_back(outcome.values.back() - outcomes.front().values.back());
        }
    }
    const std::optional<double> reach = interval_reach(sweep.plan.seeds);
    for (Finding& finding : findings) {
        for (Outcome& outcome : finding.outcomes) {
            outcome.level = estimate(outcome.values, reach);
            outcome.difference = estimate(outcome.differences, reach);
        }
    }
    return findings;
}

std::vector<const Finding*> clear_findings(const std::vector<Finding>& findings, std::size_t setting) {
    std::vector<const Finding*> clear;
    for (const Finding& finding : findings) {
        if (finding.outcomes[setting].difference.excludes_zero()) clear.push_back(&finding);
    }
    std::ranges::stable_sort(clear, std::greater{}, [&](const Finding* finding) {
        const std::optional<Estimate> change = finding->change(setting);
        return change ? std::abs(change->mean) : std::numeric_limits<double>::infinity();
    });
    return clear;
}

}  // namespace spindrift::sweeps
