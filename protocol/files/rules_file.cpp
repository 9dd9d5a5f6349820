#include "protocol/files/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "protocol/files/content_checks.hpp"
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

// An entry of one of the named lists begins with its name.
const std::string& name_of_entry(Value list, std::size_t index) {
    return list.element(index).as<std::string>();
}

std::string key_of(std::string_view name) {
    return folded(caseless(name));
}

std::optional<std::size_t> find_entry(Value list, std::string_view name) {
    for (std::size_t index = 0; index < list.extent(); ++index) {
        if (key_of(name_of_entry(list, index)) == key_of(name)) return index;
    }
    return std::nullopt;
}

void check_names(std::string_view list, const std::vector<std::string>& names) {
    const std::size_t most = list == "chance_events" ? 64 : 200;
    if (names.size() > most) throw BadInput(fmt::format("{}: at most {} are allowed", list, most));
    std::set<std::string> seen;
    for (const std::string& name : names) {
        if (folded(name).empty()) throw BadInput(fmt::format("{}: each needs a name", list));
        if (!seen.insert(key_of(name)).second)
            throw BadInput(fmt::format("{}: {} is given twice; keep one", list, in_quotes(name)));
    }
}

void check_names(std::string_view key, Value list) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < list.extent(); ++index) names.push_back(name_of_entry(list, index));
    check_names(key, names);
}

// By name, so that a file can add, change or remove one and leave the others be.
void merge_entries(sim::Rules& rules, const Field& field, const json& by_name) {
    std::vector<std::string> names;
    for (const auto& item : by_name.items()) names.push_back(item.key());
    check_names(field.name, names);
    const MutableValue list = MutableValue{&rules_type(), &rules}.field(field);
    static const sim::Rules defaults = sim::default_rules();
    struct Draft {
        json was;
        const json* change = nullptr;
        std::string path;
    };
    std::vector<Draft> drafts;
    for (const json& entry : json_of(list.value())) drafts.push_back({entry});
    for (const auto& item : by_name.items()) {
        const std::string path = fmt::format("{}.{}", field.name, in_quotes(item.key()));
        const auto known = find_entry(list.value(), item.key());
        if (!known && item.value().is_null() &&
            !find_entry(Value{&rules_type(), &defaults}.field(field), item.key()))
            throw BadInput(fmt::format("{} cannot be removed: there is no such {}", path,
                                       field.name.ends_with("events") ? "event" : "entry"));
        Draft& draft = known ? drafts[*known] : drafts.emplace_back(Draft{{{"name", item.key()}}});
        draft.change = &item.value();
        draft.path = path;
    }
    std::erase_if(drafts,
                  [](const Draft& draft) { return draft.change != nullptr && draft.change->is_null(); });
    list.reset(drafts.size());
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        const auto& [was, change, path] = drafts[index];
        patch(list.element(index), was, path, {.lenient = true});
        if (change != nullptr) patch(list.element(index), *change, path);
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
void compare_entries(Value was, Value now, std::string_view list, std::vector<RuleChange>& changes) {
    const auto text_of = [](Value entry) {
        std::string text;
        append_json(text, entry);
        return text;
    };
    if (text_of(was) == text_of(now)) return;
    const std::size_t before = changes.size();
    for (std::size_t index = 0; index < was.extent(); ++index) {
        const std::string path = fmt::format("{}.{}", list, name_of_entry(was, index));
        if (const auto kept = find_entry(now, name_of_entry(was, index))) {
            compare_rules(was.element(index), now.element(*kept), path, changes);
        } else {
            changes.push_back({path, text_of(was.element(index)), "null"});
        }
    }
    for (std::size_t index = 0; index < now.extent(); ++index) {
        if (!find_entry(was, name_of_entry(now, index)))
            changes.push_back(
                {fmt::format("{}.{}", list, name_of_entry(now, index)), "null", text_of(now.element(index))});
    }
    // Only their order differs.
    if (changes.size() == before) compare_rules(was, now, std::string(list), changes);
}

}  // namespace

void apply_rules_file(sim::Rules& rules, const Document& file, const RulePaths& retired) {
    with_document(file, [&](json& document) {
        drop_rules(document, retired);
        for (const auto& [key, value] : document.items()) {
            const auto index = find_name(key, field_names(rules_type()));
            if (index && rules_type().fields[*index].type->shape == Shape::list && value.is_object()) {
                merge_entries(rules, rules_type().fields[*index], value);
            } else {
                patch({&rules_type(), &rules}, json::object({{key, value}}), "");
            }
        }
        for (const Field& field : rules_type().fields) {
            if (field.type->shape == Shape::list)
                check_names(field.name, Value{&rules_type(), &rules}.field(field));
        }
        check_content(rules);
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

bool matters_only_at_founding(std::string_view key) {
    return key.starts_with("founding.") || key == "realms.first_share" || key == "realms.first_size" ||
           key == "classes.first_savings" || key == "colonies.wild_share";
}

std::vector<RuleChange> rule_changes(const sim::Rules& was, const sim::Rules& now) {
    std::vector<RuleChange> changes;
    for (const Field& field : rules_type().fields) {
        const Value before = Value{&rules_type(), &was}.field(field);
        const Value after = Value{&rules_type(), &now}.field(field);
        field.type->shape == Shape::list ? compare_entries(before, after, field.name, changes)
                                         : compare_rules(before, after, std::string(field.name), changes);
    }
    return changes;
}

}  // namespace spindrift::protocol
