// Matching names as people type them, and saying what was allowed when nothing matches.
#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/records/type.hpp"

namespace spindrift::protocol {

// Lower case, without spaces, hyphens or underscores: "Precious Metal" is "preciousmetal".
std::string folded(std::string_view name);

// Of ASCII, or the C1 controls, which terminals obey too.
bool has_controls(std::string_view text);

// The index of the name meant, in any spelling.
std::optional<std::size_t> find_name(std::string_view given, const std::vector<std::string_view>& names);
// The same, but it throws BadInput, which offers the nearest name and lists them all.
// `what` is "key" or "name".
std::size_t match_name(std::string_view given, const std::vector<std::string_view>& names,
                       const std::string& path, std::string_view what);

std::vector<std::string_view> field_names(const Type& type);

// The value under a key in any spelling, if the key is there.
const nlohmann::json* find_member(const nlohmann::json& object, std::string_view key);
// The same, or null.
const nlohmann::json& member(const nlohmann::json& object, std::string_view key);

std::string join_path(const std::string& path, std::string_view key);

// Throws "<path> must be <allowed>, not <given>".
[[noreturn]] void refuse(const std::string& path, std::string_view allowed, const nlohmann::json& given);

}  // namespace spindrift::protocol
