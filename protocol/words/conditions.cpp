#include "protocol/words/conditions.hpp"

#include <fmt/core.h>

#include "protocol/words/figures.hpp"

namespace spindrift::protocol {
namespace {

std::string bound_text(double bound) {
    return bound > 0 && bound < 1 ? percent(bound) : fmt::format("{:g}", bound);
}

// The rules ask yes as "above 0", and no as "below 1".
std::string bounds_text(const sim::Condition& condition) {
    const auto &above = condition.above, &below = condition.below;
    if (!above && !below) return "";
    std::string measure = spaced(name_of(condition.measure.value_or(sim::Measure::population)));
    if (above == 0 && !below) return measure;
    if (below == 1 && !above) return "no " + measure;
    return measure + " " +
           joined({above ? "above " + bound_text(*above) : "", below ? "below " + bound_text(*below) : ""},
                  " and ");
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): a rules file may nest conditions only so deep
std::string describe(const sim::Condition& condition) {
    std::string text = joined({bounds_text(condition), spaced(condition.has)}, " and ");
    for (const sim::Condition& part : condition.all) text = joined({text, describe(part)}, " and ");
    for (const sim::Condition& part : condition.negated)
        text = joined({text, "no " + describe(part)}, " and ");
    std::string choices;
    for (const sim::Condition& part : condition.any) choices = joined({choices, describe(part)}, " or ");
    return joined({text, choices}, " and ") +
           (condition.of == sim::Scope::other ? ", of the other realm" : "");
}

}  // namespace spindrift::protocol
