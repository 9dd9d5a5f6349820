#include "protocol/files/retired_rules.hpp"

#include <nlohmann/json.hpp>

#include "protocol/files/document.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {
namespace {

void drop(nlohmann::json& object, std::string_view rule, const std::string& path,
          std::vector<std::string>& dropped) {
    if (!object.is_object()) return;
    const std::string_view step = rule.substr(0, rule.find('.'));
    for (auto item = object.begin(); item != object.end(); ++item) {
        if (step != "*" && folded(item.key()) != folded(step)) continue;
        const std::string here = join_path(path, step == "*" ? item.key() : step);
        if (step == rule) {
            dropped.push_back(here);
            object.erase(item);
            return;
        }
        drop(*item, rule.substr(step.size() + 1), here, dropped);
    }
}

}  // namespace

const RulePaths& retired_rules() {
    static const RulePaths rules{
        "havens.assault_per_day", "havens.founding_crews", "havens.most_share", "navy.fleet_share",
        "navy.unhurt_resolve",    "piracy.fleet_share",    "piracy.haven_lift", "ventures.yard_margin",
    };
    return rules;
}

std::vector<std::string> drop_rules(nlohmann::json& document, const RulePaths& rules) {
    std::vector<std::string> dropped;
    for (const std::string_view rule : rules) drop(document, rule, "", dropped);
    return dropped;
}

std::vector<std::string> retirement_notices(const Document& file, const RulePaths& retired) {
    std::vector<std::string> notices;
    with_document(file, [&](nlohmann::json& document) {
        for (const std::string& rule : drop_rules(document, retired))
            notices.push_back(file.name + ": " + rule + " is retired, and does nothing");
    });
    return notices;
}

}  // namespace spindrift::protocol
