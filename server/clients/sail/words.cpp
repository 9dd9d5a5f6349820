#include "server/clients/sail/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cmath>

#include "protocol/records/unicode.hpp"
#include "server/clients/sail/line.hpp"
#include "server/net/text.hpp"

namespace spindrift::sail {
namespace {

constexpr std::array<std::string_view, 8> points{"north", "north-east", "east", "south-east",
                                                 "south", "south-west", "west", "north-west"};
constexpr std::array<std::string_view, 8> initials{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
constexpr double point_degrees = 45;

std::string letters_of(std::string_view text) {
    std::string letters = protocol::search_form(text);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return letters;
}

}  // namespace

Words split_words(std::string_view line) {
    std::string text = protocol::caseless(line.substr(0, line.find('#')));
    if (text.find("\ufffd") != std::string::npos)
        throw Refused("this line is not UTF-8; save the script as UTF-8");
    for (const char* gap : {"\t", "\"", "“", "”"}) boost::algorithm::replace_all(text, gap, " ");
    const auto words = net::split_list(text, ' ');
    return {words.begin(), words.end()};
}

std::string joined(const Words& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

std::optional<double> number_in(std::string_view word) {
    if (word.ends_with(',')) word.remove_suffix(1);
    double number = 0;
    const bool whole_word =
        std::from_chars(word.begin(), word.end(), number) == std::from_chars_result{word.end(), {}};
    return whole_word && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> take_number(Words& words) {
    const auto found =
        std::ranges::find_if(words, [](const std::string& word) { return number_in(word).has_value(); });
    if (found == words.end()) return std::nullopt;
    const auto number = number_in(*found);
    words.erase(found);
    return number;
}

std::size_t choose(std::string_view text, const Words& choices, std::string_view what) {
    if (choices.empty()) throw Refused(fmt::format("there is no {} to choose", what));
    // Of two names that differ only by an accent, she means the one that she typed.
    const auto exact = std::ranges::find(choices, text, protocol::caseless);
    if (exact != choices.end()) return static_cast<std::size_t>(exact - choices.begin());
    const std::string typed = letters_of(text);
    const std::string inner_word = " " + protocol::search_form(text);
    std::vector<std::size_t> starting;
    std::vector<std::size_t> holding;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (letters_of(choices[index]) == typed) return index;
        if (letters_of(choices[index]).starts_with(typed)) starting.push_back(index);
        if (protocol::search_form(choices[index]).find(inner_word) != std::string::npos)
            holding.push_back(index);
    }
    const auto& matches = starting.empty() ? holding : starting;
    if (matches.size() == 1) return matches.front();
    if (matches.empty())
        throw Refused(fmt::format("\"{}\" is no {} here: try {}", text, what, fmt::join(choices, ", ")));
    Words left;
    for (const std::size_t index : matches) left.push_back(choices[index]);
    throw Refused(fmt::format("which {}: {}?", what, fmt::join(left, ", ")));
}

std::optional<double> compass_bearing(const Words& words) {
    const std::string typed = letters_of(joined(words));
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (typed == initials[index] || typed == letters_of(points[index]))
            return static_cast<double>(index) * point_degrees;
    }
    return std::nullopt;
}

std::string_view compass_point(double degrees) {
    return points.at(static_cast<std::size_t>(std::lround((degrees + 360) / point_degrees)) % points.size());
}

}  // namespace spindrift::sail
