// Two drill reports side by side. Only a difference of doctrine makes them a comparison.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "protocol/records/view.hpp"

namespace spindrift::protocol {

// In a rematch the setups are alike, doctrine aside, but somebody steered or ended a fight by hand.
SPINDRIFT_ENUM(Likeness, comparison, repeat, unlike, rematch)

// Both values are JSON.
struct Contrast {
    std::string field;
    std::string in_this;
    std::string in_that;
    std::optional<double> difference;
    using Scalar = Stored<std::optional<std::variant<double, std::string, bool>>>;
    SPINDRIFT_VIEW(DrillContrast)
    FIELD(field) { return field; }
    FIELD(this) { return Scalar{in_this}; }
    FIELD(that) { return Scalar{in_that}; }
    FIELD(difference, "This less that") { return Omitted<double>{difference}; }
};

struct Comparison {
    Likeness likeness{};
    std::vector<Contrast> differing;
    std::vector<Contrast> rows;
    SPINDRIFT_VIEW(DrillComparison)
    FIELD(likeness) { return likeness; }
    FIELD(differing, "What makes them unlike") { return differing; }
    FIELD(rows, "None has a difference if they are unlike") { return rows; }
};

// Throws BadInput, under the report's name, for what is not a report.
Comparison compare_reports(const nlohmann::json& this_report, const std::string& this_name,
                           const nlohmann::json& that_report, const std::string& that_name);

std::string comparison_text(const Comparison& comparison);

}  // namespace spindrift::protocol
