#include "sim/state/defaults/content.hpp"

namespace spindrift::sim {

Condition shorthand::above(Measure measure, double bound) {
    return {.measure = measure, .above = bound};
}

Condition shorthand::below(Measure measure, double bound) {
    return {.measure = measure, .below = bound};
}

Condition shorthand::is(Measure measure) {
    return above(measure, 0);
}

Condition shorthand::has(const char* name) {
    return {.has = name};
}

Condition shorthand::lacks(const char* name) {
    return {.negated = {has(name)}};
}

Condition shorthand::either(Conditions any) {
    return {.any = std::move(any)};
}

Condition shorthand::in_realm(Condition condition) {
    condition.of = Scope::realm;
    return condition;
}

Outcome shorthand::gives(Change change, double amount, std::optional<Stratum> stratum) {
    return {change, amount, "", stratum};
}

Outcome shorthand::lays(const char* modifier, double for_days) {
    return {Change::modifier, for_days, modifier};
}

}  // namespace spindrift::sim
