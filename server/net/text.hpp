// The small pieces of text that headers and messages are made of.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spindrift::net {

// In quotes and valid UTF-8, whatever it is given.
std::string json_string(std::string_view text);

// A message on the socket: its type, the `id` (as JSON) of any request that it answers, and the object's
// members.
std::string socket_message(std::string_view type, std::string_view object, std::string_view id = {});

// The items of a list such as "gzip, br", trimmed, without the empty ones.
std::vector<std::string_view> split_list(std::string_view list, char separator = ',');

// "a, b, c"
std::string join_list(const std::vector<std::string_view>& items);

// Whether the text has at most so many characters: code points, as JSON Schema counts them.
bool fits(std::string_view text, std::size_t characters);

bool same_ignoring_case(std::string_view left, std::string_view right);

}  // namespace spindrift::net
