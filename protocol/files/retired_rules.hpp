// Rules that a release offered and the simulation no longer has. Files that name them still open.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/files/origin.hpp"

namespace spindrift::protocol {

// Each is a rule, "market.spread"; a whole group, "market"; or a table's column, "hulls.*.price".
using RulePaths = std::vector<std::string_view>;
const RulePaths& retired_rules();

// Takes them out of a rules document, and returns the paths of those that it had.
std::vector<std::string> drop_rules(nlohmann::json& document, const RulePaths& rules);

// A sentence for each that the file names. Throws BadInput.
std::vector<std::string> retirement_notices(const Document& file, const RulePaths& retired = retired_rules());

}  // namespace spindrift::protocol
