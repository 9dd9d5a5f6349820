// What the table and the page both say.
#pragma once

#include <string>
#include <vector>

#include "server/sweeps/statistics.hpp"

namespace spindrift::sweeps {

// Sentences: what was run, and under which rules.
std::vector<std::string> describe(const Sweep& sweep);
// How to read the figures, when so many measures are shown.
std::string reading_note(const Sweep& sweep, std::size_t measures);

// Writes all of one measure's figures to the same number of places.
class Figures {
public:
    explicit Figures(const Finding& finding);

    // As in "0.031 ± 0.004", or with `signed_mean` "+0.031 ± 0.004".
    [[nodiscard]] std::string text(const Estimate& estimate, bool signed_mean = false) const;

private:
    int places_ = 0;
};

// As in "+12%", or "from 0".
std::string change_text(const Finding& finding, std::size_t setting);

}  // namespace spindrift::sweeps
