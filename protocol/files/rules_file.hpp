#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/files/origin.hpp"
#include "protocol/files/retired_rules.hpp"

namespace spindrift::sim {
struct Rules;
}

namespace spindrift::protocol {

// Changes the rules that the file mentions, and passes over the retired. Throws BadInput.
void apply_rules_file(sim::Rules& rules, const Document& file, const RulePaths& retired = retired_rules());
// The same for several, in order.
sim::Rules amended(sim::Rules rules, const std::vector<Document>& files);

// Every rule, as a world file stores them.
std::string stored_rules(const sim::Rules& rules);
// Rules that the text lacks take today's defaults.
sim::Rules read_stored_rules(std::string_view text);

// A rule's path, as --set takes it, and its two values as JSON.
struct RuleChange {
    std::string key;
    std::string was;
    std::string now;
};

// In the order of the rules reference.
std::vector<RuleChange> rule_changes(const sim::Rules& was, const sim::Rules& now);

// Whether the rule with this path is read only as a sea is founded, so that changing it later does nothing.
bool matters_only_at_founding(std::string_view key);

// JSON with comments, ready to edit.
std::string commented_rules(const sim::Rules& rules);
std::string rules_reference_markdown();

}  // namespace spindrift::protocol
