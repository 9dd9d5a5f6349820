#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/sweeps/sweep.hpp"

namespace spindrift::sweeps {

struct Estimate {
    double mean = 0;
    std::optional<double> margin;  // half the width of its 95% interval; one seed gives none

    [[nodiscard]] double low() const { return mean - margin.value_or(0); }
    [[nodiscard]] double high() const { return mean + margin.value_or(0); }
    [[nodiscard]] bool excludes_zero() const { return margin && (low() > 0 || high() < 0); }
};

// One measure under one setting.
struct Outcome {
    std::vector<double> values;       // by seed
    std::vector<double> differences;  // from the first setting's value for the same seed
    Estimate level;
    Estimate difference;
};

struct Finding {
    std::string measure;
    std::string_view group;
    bool is_detail = false;
    std::vector<Outcome> outcomes;  // by setting

    // The difference over the first setting's mean, unless that is zero.
    [[nodiscard]] std::optional<Estimate> change(std::size_t setting) const;
    [[nodiscard]] bool is_always_zero() const;
};

// One for each measure of a whole sweep.
std::vector<Finding> findings_of(const Sweep& sweep);

// Those that clearly differ under a setting, the largest change first.
std::vector<const Finding*> clear_findings(const std::vector<Finding>& findings, std::size_t setting);

}  // namespace spindrift::sweeps
