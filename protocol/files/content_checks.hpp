#pragma once

#include <string_view>

#include "sim/state/rules.hpp"

namespace spindrift::protocol {

inline constexpr int deepest_condition = 6;

// Every name that the lists use must be one that they define, once. Throws BadInput, which says where.
void check_content(const sim::Rules& rules);

// The entry of that name as the rules spell it. Throws BadInput, which offers the nearest.
std::string_view require_among(std::string_view name, const std::vector<std::string_view>& names,
                               const std::string& path);

std::vector<std::string_view> names_of_all(const auto& entries) {
    std::vector<std::string_view> names;
    for (const auto& entry : entries) names.emplace_back(entry.name);
    return names;
}
std::vector<std::string_view> law_names(const sim::Rules& rules);

}  // namespace spindrift::protocol
