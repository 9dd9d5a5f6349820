#include "protocol/words/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace spindrift::protocol {

std::string whole_text(double value) {
    const double rounded = std::round(value);
    std::string digits = fmt::format("{:.0f}", std::abs(rounded));
    for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, 1, ',');
    return fmt::format("{}{}", rounded < 0 ? "−" : "", digits);
}

std::string percent(double share) {
    return whole_text(100 * share) + "%";
}

std::string span_of_days(double days) {
    const double tenths = std::round(std::max(0.0, days) * 10) / 10;
    if (tenths == 1) return "1 day";
    return (tenths < 10 ? fmt::format("{}", tenths) : whole_text(days)) + " days";
}

std::string counted(double value, std::string_view one, std::string_view many) {
    const double rounded = std::round(value);
    return rounded < 1 ? "" : fmt::format("{} {}", whole_text(rounded), rounded == 1 ? one : many);
}

std::string measured(double value, std::string_view stuff) {
    return counted(value, stuff, stuff);
}

std::string joined(std::initializer_list<std::string> parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text.append(text.empty() ? "" : between).append(part);
    }
    return text;
}

std::string spaced(std::string_view name) {
    std::string words(name);
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

}  // namespace spindrift::protocol
