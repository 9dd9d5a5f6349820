// Strips of SVG that share one scale. They stretch to any width, since places along them are percentages.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "server/sweeps/statistics.hpp"

namespace spindrift::sweeps {

class Plot {
public:
    // Widens the scale. Do all of this before drawing.
    void cover(double value);
    void cover(const Estimate& estimate);

    // A mean with its interval, over a dot for each value, and a line at `reference`.
    [[nodiscard]] std::string strip(const Estimate& estimate, std::span<const double> values,
                                    double reference) const;
    // With `percent`, 0.1 is labelled 10%.
    [[nodiscard]] std::string axis(bool percent = false) const;

private:
    [[nodiscard]] double span() const;
    [[nodiscard]] std::string place(double value) const;

    std::optional<double> least_;
    double most_ = 0;
};

}  // namespace spindrift::sweeps
