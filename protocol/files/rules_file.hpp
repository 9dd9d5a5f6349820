#pragma once

#include <string>
#include <string_view>

#include "protocol/files/origin.hpp"
#include "protocol/files/retired_rules.hpp"

namespace spindrift::sim {
struct Rules;
}

namespace spindrift::protocol {

// Changes the rules that the file mentions, and passes over the retired. Throws BadInput.
void apply_rules_file(sim::Rules& rules, const Document& file, const RulePaths& retired = retired_rules());

// Every rule, as a world file stores them.
std::string stored_rules(const sim::Rules& rules);
// Rules that the text lacks take today's defaults.
sim::Rules read_stored_rules(std::string_view text);

// The first rule that the file would change, as "market.spread is 0.05, not 0.1", or empty if there is none.
std::string first_contradiction(const sim::Rules& rules, const Document& file);

// JSON with comments, ready to edit.
std::string commented_rules(const sim::Rules& rules);
std::string rules_reference_markdown();

}  // namespace spindrift::protocol
