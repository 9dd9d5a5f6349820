// Reading what a captain types, in any case and as short as she likes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spindrift::sail {

using Words = std::vector<std::string>;

// In lower case, without a byte-order mark or anything from a # on. Throws Refused if it is not UTF-8.
Words split_words(std::string_view line);
std::string joined(const Words& words);

std::optional<double> number_in(std::string_view word);
// Takes the first number out of the words.
std::optional<double> take_number(Words& words);

// The one choice that is the text, or starts with it, or has a word that does. Throws Refused, with the
// choices that are left, if there is no such one. `what` is their kind, such as "good".
std::size_t choose(std::string_view text, const Words& choices, std::string_view what);

// Degrees clockwise from north for "n", "NE", "north-east", "north east" and the like.
std::optional<double> compass_bearing(const Words& words);
std::string_view compass_point(double degrees);

}  // namespace spindrift::sail
