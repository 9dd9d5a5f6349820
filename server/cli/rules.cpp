#include "sim/state/rules.hpp"

#include <iostream>
#include <memory>

#include "protocol/files/rules_file.hpp"
#include "protocol/files/schemas.hpp"
#include "protocol/intents/intent.hpp"
#include "server/api/openapi.hpp"
#include "server/api/routes.hpp"
#include "server/cli/command.hpp"

namespace spindrift::cli {
namespace {

class RulesCommand final : public Command {
public:
    Usage usage() override {
        return {
            "rules",
            "Print the default rules, ready to edit",
            {switch_flag("--markdown", "Print the rules reference instead", markdown_),
             choice_flag("--schema", "Print a JSON Schema instead", schema_,
                         {"rules", "scenario", "intent", "openapi"})},
            {"spindrift rules > my-rules.jsonc", "spindrift rules --schema scenario > scenario.schema.json"}};
    }

    void run() override {
        if (schema_ == "rules") {
            std::cout << protocol::rules_schema();
        } else if (schema_ == "scenario") {
            std::cout << protocol::scenario_schema();
        } else if (schema_ == "intent") {
            std::cout << protocol::intent_schema(protocol::type_of<protocol::Intent>());
        } else if (schema_ == "openapi") {
            std::cout << host::openapi_document(host::all_routes());
        } else {
            std::cout << (markdown_ ? protocol::rules_reference_markdown()
                                    : protocol::commented_rules(sim::default_rules()));
        }
    }

private:
    bool markdown_ = false;
    std::string schema_;
};

}  // namespace

std::unique_ptr<Command> rules_command() {
    return std::make_unique<RulesCommand>();
}

}  // namespace spindrift::cli
