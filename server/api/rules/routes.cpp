// Routes that show a world's rules, and what a change to them would do.
#include "server/api/rules/routes.hpp"

#include <nlohmann/json.hpp>

#include "protocol/files/rules_file.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/files/scenario_relations.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "server/runtime/world_runner.hpp"

namespace spindrift::host {
namespace {

using protocol::Shape;
using protocol::Value;

struct RuleView {
    std::string key;
    const protocol::FieldRange& range;
    Value now;
    Value usual;
    SPINDRIFT_VIEW(Rule)
    FIELD(key, "As --set takes it") { return key; }
    FIELD(meaning) { return range.meaning; }
    FIELD(unit) { return range.unit; }
    FIELD(least) { return range.least; }
    FIELD(most) { return range.most; }
    FIELD(whole, "Whether it must be a whole number") { return now.type->shape == Shape::natural; }
    FIELD(value) { return figure(now); }
    FIELD(usual, "This release's default") { return figure(usual); }
    FIELD(founding_only, "If so, changing it does nothing to a running world") {
        return protocol::matters_only_at_founding(key);
    }

    static std::variant<double, bool> figure(Value value) {
        if (value.type->shape == Shape::boolean) return value.as<bool>();
        return value.real();
    }
};

struct RuleListView {
    const protocol::Field& field;
    Value list;
    SPINDRIFT_VIEW(RuleList)
    FIELD(key) { return field.name; }
    FIELD(meaning) { return field.range.meaning; }
    FIELD(names, "Of its entries") {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < list.extent(); ++index)
            names.push_back(list.element(index).as<std::string>());
        return names;
    }
};

struct WarAimView {
    const sim::WarAim& aim;
    SPINDRIFT_VIEW(WarAim, "One of the rules' `war_goals`")
    FIELD(name) { return std::string_view(aim.name); }
    FIELD(demand, "What it does if it is won") { return aim.demand; }
    FIELD(names_port, "Whether it is about one port") { return names_a_port(aim.demand); }
    FIELD(provokable, "Whether a scenario can begin a war for it") {
        return protocol::can_be_provoked(aim.demand);
    }
};

struct RulesView {
    std::span<const sim::WarAim> aims;
    std::vector<RuleView> rules;
    std::vector<RuleListView> lists;
    SPINDRIFT_VIEW(Rules)
    FIELD(rules) { return std::span<const RuleView>(rules); }
    FIELD(lists, "Chance events, technologies and the like") { return std::span<const RuleListView>(lists); }
    FIELD(war_goals) { return protocol::each<WarAimView>(aims); }
    FIELD(workshop_goods, "What a workshop can make") {
        return std::vector<sim::Good>(sim::workshop_goods.begin(), sim::workshop_goods.end());
    }
    FIELD(naval_hulls, "What a crown's dockyard can build") {
        std::vector<sim::HullClass> hulls;
        for (const sim::HullClass hull : sim::every<sim::HullClass>) {
            if (is_naval(hull)) hulls.push_back(hull);
        }
        return hulls;
    }
};

struct RuleChangeView {
    protocol::RuleChange change;
    SPINDRIFT_VIEW(RuleChange)
    FIELD(key) { return change.key; }
    FIELD(was, "As JSON text") { return change.was; }
    FIELD(now, "Likewise") { return change.now; }
    FIELD(founding_only) { return protocol::matters_only_at_founding(change.key); }
};

void gather_rules(RulesView& view, Value now, Value usual, const std::string& path) {
    for (const protocol::Field& field : now.type->fields) {
        std::string key = protocol::join_path(path, field.name);
        if (field.type->shape == Shape::list) {
            view.lists.push_back({field, now.field(field)});
        } else if (field.type->shape == Shape::record) {
            gather_rules(view, now.field(field), usual.field(field), key);
        } else {
            view.rules.push_back({std::move(key), field.range, now.field(field), usual.field(field)});
        }
    }
}

RulesView show_rules(const WorldRunner& runner, const Request& /*request*/) {
    static const sim::Rules usual = sim::default_rules();
    RulesView view{runner.world().rules.war_goals};
    gather_rules(view, {&protocol::rules_type(), &runner.world().rules}, {&protocol::rules_type(), &usual},
                 "");
    return view;
}

protocol::Listing<RuleChangeView> preview_rules(const WorldRunner& runner, const Request& request) {
    const sim::Rules& rules = runner.world().rules;
    const nlohmann::json* given = request.object("rules");
    const sim::Rules changed =
        protocol::amended(request.flag("defaults").value_or(false) ? sim::default_rules() : rules,
                          {{"rules", given != nullptr ? given->dump() : "{}"}});
    return {protocol::each<RuleChangeView>(protocol::rule_changes(rules, changed))};
}

}  // namespace

Routes rule_routes() {
    return {
        {get("/rules", "getRules"), "The world's rules, with their ranges and meanings", show_rules},
        {post("/rules/preview", "previewRules"),
         "What a set_rules intent with these fields would change",
         preview_rules,
         {takes::object("rules", "As in a rules file"),
          takes::flag("defaults", "Whether to begin from this release's")},
         Rank::admin},
    };
}

}  // namespace spindrift::host
