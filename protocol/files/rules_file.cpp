#include "protocol/files/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "protocol/files/document.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/records/unicode.hpp"
#include "sim/state/rules.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

void check_count(std::size_t chance_events) {
    constexpr std::size_t most = 64;
    if (chance_events > most) throw BadInput(fmt::format("chance_events: at most {} are allowed", most));
}

void require_new(std::set<std::string>& names, std::string_view name) {
    if (!names.insert(folded(caseless(name))).second)
        throw BadInput(fmt::format("chance_events: {} is given twice; keep one", in_quotes(name)));
}

bool is_default(std::string_view name) {
    const auto events = sim::default_rules().chance_events;
    return std::any_of(events.begin(), events.end(),
                       [&](const auto& event) { return folded(event.name) == folded(name); });
}

// By name, so that a file can add, change or remove one and leave the others be.
void merge_chance_events(std::vector<sim::ChanceEvent>& events, const json& by_name) {
    const Type& type = *rules_type().fields.back().type->element;
    check_count(by_name.size());
    std::set<std::string> names;
    for (const auto& item : by_name.items()) {
        require_new(names, item.key());
        const std::string path = "chance_events." + in_quotes(item.key());
        auto event = std::find_if(events.begin(), events.end(), [&](const auto& known) {
            return folded(caseless(known.name)) == folded(caseless(item.key()));
        });
        if (event == events.end()) {
            if (item.value().is_null() && !is_default(item.key())) {
                throw BadInput(path + " cannot be removed: there is no such event");
            }
            event = events.emplace(events.end());
            patch({&type, &*event}, {{"name", item.key()}}, path);
        }
        if (item.value().is_null()) {
            events.erase(event);
        } else {
            patch({&type, &*event}, item.value(), path);
        }
    }
}

void check_chance_events(const std::vector<sim::ChanceEvent>& events) {
    check_count(events.size());
    std::set<std::string> names;
    for (const sim::ChanceEvent& event : events) {
        if (folded(event.name).empty()) throw BadInput("chance_events: each needs a name");
        require_new(names, event.name);
    }
}

void compare_rules(Value was, Value now, const std::string& path, std::vector<RuleChange>& changes) {
    if (was.type->shape == Shape::record) {
        for (const Field& field : was.type->fields)
            compare_rules(was.field(field), now.field(field), join_path(path, field.name), changes);
        return;
    }
    RuleChange change{path};
    append_json(change.was, was);
    append_json(change.now, now);
    if (change.was != change.now) changes.push_back(std::move(change));
}

// By name, as a file would give them.
std::vector<RuleChange> chance_event_changes(const std::vector<sim::ChanceEvent>& was,
                                             const std::vector<sim::ChanceEvent>& now) {
    const Type* type = rules_type().fields.back().type->element;
    const auto text_of = [&](const sim::ChanceEvent& event) {
        std::string text;
        append_json(text, {type, &event});
        return text;
    };
    std::vector<RuleChange> changes;
    for (const sim::ChanceEvent& event : was) {
        const std::string path = "chance_events." + event.name;
        const auto kept = std::ranges::find(now, event.name, &sim::ChanceEvent::name);
        if (kept == now.end()) {
            changes.push_back({path, text_of(event), "null"});
        } else {
            compare_rules({type, &event}, {type, &*kept}, path, changes);
        }
    }
    for (const sim::ChanceEvent& event : now) {
        if (std::ranges::find(was, event.name, &sim::ChanceEvent::name) == was.end())
            changes.push_back({"chance_events." + event.name, "null", text_of(event)});
    }
    return changes;
}

}  // namespace

void apply_rules_file(sim::Rules& rules, const Document& file, const RulePaths& retired) {
    with_document(file, [&](json& document) {
        drop_rules(document, retired);
        for (const auto& [key, value] : document.items()) {
            if (folded(key) == "chanceevents" && value.is_object()) {
                merge_chance_events(rules.chance_events, value);
            } else {
                patch({&rules_type(), &rules}, json::object({{key, value}}), "");
            }
        }
        check_chance_events(rules.chance_events);
    });
}

sim::Rules amended(sim::Rules rules, const std::vector<Document>& files) {
    for (const Document& file : files) apply_rules_file(rules, file);
    return rules;
}

std::string stored_rules(const sim::Rules& rules) {
    std::string text;
    append_json(text, {&rules_type(), &rules});
    return text;
}

sim::Rules read_stored_rules(std::string_view text) {
    sim::Rules rules = sim::default_rules();
    patch_from_text({&rules_type(), &rules}, text, "rules", {.lenient = true});
    return rules;
}

std::vector<RuleChange> rule_changes(const sim::Rules& was, const sim::Rules& now) {
    std::vector<RuleChange> changes;
    compare_rules({&rules_type(), &was}, {&rules_type(), &now}, "", changes);
    const std::vector<RuleChange> by_name = chance_event_changes(was.chance_events, now.chance_events);
    if (by_name.empty()) return changes;
    changes.pop_back();  // the whole list
    changes.insert(changes.end(), by_name.begin(), by_name.end());
    return changes;
}

}  // namespace spindrift::protocol
