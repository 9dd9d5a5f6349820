// Targets, queries and origins, as browsers and curl really send them: with bytes that RFC 3986 would escape.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace spindrift::net {

// The path and query are as they were sent, not decoded.
struct Target {
    std::string host;  // with its port, if the target is a whole URL
    std::string path;
    std::string query;
};

// "/path?query", "http://host/path?query" or "*". Nothing for anything else.
std::optional<Target> parse_target(std::string_view text);

// Names and values, decoded as a form's are. Throws BadInput for a stray %.
std::vector<std::pair<std::string, std::string>> parse_query(std::string_view query);

// As a browser writes it: "https://sea.example" for "HTTPS://Sea.Example:443/". Nothing if it is no origin.
std::optional<std::string> parse_origin(std::string_view text);

}  // namespace spindrift::net
