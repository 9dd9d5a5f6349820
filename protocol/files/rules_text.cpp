// The rules written out for people.
#include <fmt/format.h>

#include "protocol/files/content_type.hpp"
#include "protocol/files/rules_file.hpp"
#include "protocol/files/rules_type.hpp"
#include "protocol/records/json.hpp"
#include "protocol/records/spelling.hpp"
#include "protocol/words/labels.hpp"
#include "sim/state/rules.hpp"

namespace spindrift::protocol {
namespace {

std::string json_text(Value value) {
    std::string text;
    append_json(text, value);
    return text;
}

bool is_table(const Type& type) {
    return type.shape == Shape::record && type.fields.front().type->shape == Shape::record;
}

std::string range_of(const FieldRange& range) {
    return range.bounded() ? fmt::format("{} to {}", range.least, range.most) : "";
}

std::string comment(const FieldRange& range) {
    if (!range.bounded()) return std::string(range.meaning);
    return fmt::format("{} ({}; {})", range.meaning, range.unit, range_of(range));
}

std::string block(const std::vector<std::string>& members, std::size_t indent) {
    return fmt::format("{{\n{}\n{:{}}}}", fmt::join(members, ",\n"), "", indent);
}

std::string commented_member(const Field& field, const std::string& value, std::size_t indent) {
    return fmt::format("{0:{1}}// {2}\n{0:{1}}\"{3}\": {4}", "", indent, comment(field.range), field.name,
                       value);
}

std::string commented_group(Value group, std::size_t indent) {
    std::vector<std::string> members;
    for (const Field& rule : group.type->fields) {
        if (rule.name == "name") continue;  // a chance event's name is its key
        members.push_back(commented_member(rule, json_text(group.field(rule)), indent + 2));
    }
    return block(members, indent);
}

std::string commented_table(Value table) {
    std::string legend;
    for (const Field& column : table.type->fields.front().type->fields) {
        legend += fmt::format("    // {}: {}\n", column.name, comment(column.range));
    }
    std::vector<std::string> rows;
    for (const Field& row : table.type->fields) {
        std::vector<std::string> cells;
        for (const Field& column : row.type->fields) {
            cells.push_back(
                fmt::format("\"{}\": {}", column.name, json_text(table.field(row).field(column))));
        }
        rows.push_back(fmt::format("    \"{}\": {{ {} }}", row.name, fmt::join(cells, ", ")));
    }
    rows.front().insert(0, legend);
    return block(rows, 2);
}

std::string commented_chance_events(Value list) {
    std::vector<std::string> events;
    for (std::size_t index = 0; index < list.extent(); ++index) {
        std::string text = "    ";
        append_json_string(text, list.element(index).as<sim::ChanceEvent>().name);
        events.push_back(text + ": " + commented_group(list.element(index), 4));
    }
    if (!events.empty()) events.front().insert(0, "    // A new name adds an event, and null removes one.\n");
    return block(events, 2);
}

// As a list, which replaces the whole of it, so that what an entry leaves out is truly empty.
std::string commented_list(Value list) {
    std::string text =
        "[\n    // An object of entries by name changes only those: a new name adds one, and null removes "
        "one.\n";
    for (const Field& key : list.type->element->fields)
        text += fmt::format("    // {}: {}\n", key.name, comment(key.range));
    for (std::size_t index = 0; index < list.extent(); ++index)
        text += "    " + json_text(list.element(index)) + (index + 1 < list.extent() ? ",\n" : "\n");
    return text + "  ]";
}

std::string group_markdown(Value group) {
    std::string text = "| Rule | Default | Range | Unit | Meaning |\n|---|---|---|---|---|\n";
    for (const Field& rule : group.type->fields) {
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", rule.name, json_text(group.field(rule)),
                            range_of(rule.range), rule.range.unit, rule.range.meaning);
    }
    return text;
}

std::string keys_markdown(const Type& record, const std::string& path) {
    std::string text;
    for (const Field& field : record.fields) {
        const std::string name = join_path(path, field.name);
        const Type& inner = field.type->element != nullptr ? *field.type->element : *field.type;
        // The stats are listed once, at the end.
        const std::string bounds = is_condition(inner)    ? "[A condition](#conditions)"
                                   : field.name == "stat" ? "[A stat](#stats)"
                                   : inner.shape == Shape::choice
                                       ? fmt::format("`{}`", fmt::join(field_names(inner), "`, `"))
                                       : range_of(field.range);
        text += fmt::format("| `{}` | {} | {} | {} |\n", name, bounds, field.range.unit, field.range.meaning);
        if (inner.shape == Shape::record && !is_condition(inner))
            text += keys_markdown(inner, field.type->element ? name + "[]" : name);
    }
    return text;
}

constexpr std::string_view keys_heading = "| Key | Range | Unit | Meaning |\n|---|---|---|---|\n";

std::string table_markdown(Value table) {
    const Type& row_type = *table.type->fields.front().type;
    std::string text = fmt::format("{}{}\n| | `{}` |\n|---|", keys_heading, keys_markdown(row_type, ""),
                                   fmt::join(field_names(row_type), "` | `"));
    for (std::size_t count = 0; count < row_type.fields.size(); ++count) text += "---|";
    for (const Field& row : table.type->fields) {
        text += fmt::format("\n| `{}` |", row.name);
        for (const Field& column : row_type.fields)
            text += " " + json_text(table.field(row).field(column)) + " |";
    }
    return text + "\n";
}

std::string list_markdown(Value list) {
    std::string text =
        fmt::format("{}{}\nThe defaults:\n\n```json\n", keys_heading, keys_markdown(*list.type->element, ""));
    for (std::size_t index = 0; index < list.extent(); ++index) text += json_text(list.element(index)) + "\n";
    return text + "```\n";
}

}  // namespace

std::string commented_rules(const sim::Rules& rules) {
    std::vector<std::string> groups;
    for (const Field& field : rules_type().fields) {
        const Value group = Value{&rules_type(), &rules}.field(field);
        std::string text;
        if (field.type->shape == Shape::list) {
            text = field.name == "chance_events" ? commented_chance_events(group) : commented_list(group);
        } else {
            text = is_table(*field.type) ? commented_table(group) : commented_group(group, 2);
        }
        groups.push_back(commented_member(field, text, 2));
    }
    return "// Spindrift's rules. Keep the keys that you change; the rest take their defaults.\n"
           "// Use with: spindrift serve --rules FILE. `u` is a unit of distance, and a day is 60 "
           "seconds.\n" +
           block(groups, 0) + "\n";
}

std::string rules_reference_markdown() {
    const sim::Rules rules = sim::default_rules();
    std::string text =
        "# Rules reference\n\n"
        "Every rule, as printed by `spindrift rules --markdown`. [Rules and scenario files](files.md)\n"
        "shows how to change them. `u` is a unit of distance, and a day is 60 seconds.\n";
    for (const Field& field : rules_type().fields) {
        const Value group = Value{&rules_type(), &rules}.field(field);
        text += fmt::format("\n## `{}`\n\n{}.\n\n", field.name, field.range.meaning);
        if (field.type->shape == Shape::list) {
            text += list_markdown(group);
        } else {
            text += is_table(*field.type) ? table_markdown(group) : group_markdown(group);
        }
    }
    text += fmt::format("\n## Conditions\n\n{}{}\n## Stats\n\n| Stat | At an `amount` of 1 |\n|---|---|\n",
                        keys_heading, keys_markdown(condition_type(), ""));
    for (const sim::Stat stat : sim::every<sim::Stat>)
        text += fmt::format("| `{}` | {} |\n", name_of(stat), describe(sim::Effect{stat, 1}));
    return text;
}

}  // namespace spindrift::protocol
