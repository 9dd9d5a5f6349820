#include "protocol/stream/message.hpp"

#include <fmt/core.h>
#include <iterator>

#include "protocol/records/numerals.hpp"
#include "protocol/records/parse_json.hpp"
#include "protocol/stream/varint.hpp"

namespace spindrift::protocol {
namespace {

void append_binary(std::string& body, const Layout& layout, const Rows& rows, const Delta& delta) {
    std::int64_t previous = 0;
    const auto append_id = [&](std::int64_t id) {
        append_unsigned(body, static_cast<std::uint64_t>(id - previous));
        previous = id;
    };
    append_signed(body, delta.elapsed);
    append_unsigned(body, delta.gone.size());
    for (const std::int64_t id : delta.gone) append_id(id);

    previous = 0;
    auto difference = delta.differences.begin();
    append_unsigned(body, delta.changes.size());
    for (const RowChange& change : delta.changes) {
        append_id(rows.ids[change.row]);
        append_unsigned(body, change.fields);
        for (std::uint64_t rest = change.fields; rest != 0; rest &= rest - 1) {
            const Column& field = layout.fields[static_cast<std::size_t>(__builtin_ctzll(rest))];
            if (field.is_string()) {
                const std::string& text = rows.strings[change.row * layout.strings + field.slot];
                append_unsigned(body, text.size());
                body += text;
            } else {
                append_signed(body, *difference++);
            }
        }
    }
}

void close_list(std::string& body) {
    if (body.back() == ',') body.pop_back();
    body += ']';
}

void append_json_value(std::string& body, const Column& field, const std::string& value) {
    if (field.type == FieldType::text) return append_json_string(body, value);
    if (field.type == FieldType::json) {
        body += value;
        return;
    }
    body += '[';
    for (const char byte : value) {
        append_number(body, unsigned{static_cast<unsigned char>(byte)});
        body += ',';
    }
    close_list(body);
}

void append_json_value(std::string& body, const Column& field, std::int64_t value, double quantum) {
    if (field.type == FieldType::flag) {
        body += value != 0 ? "true" : "false";
    } else if (field.type == FieldType::choice) {
        append_json_string(body, field.choices[static_cast<std::size_t>(value)]);
    } else if (field.type == FieldType::id) {
        body += value != 0 ? std::to_string(value - 1) : "null";
    } else {
        const double scale = field.movement == Movement::none ? 1 : quantum;
        append_number(body, static_cast<double>(value) * scale / field.per_unit);
    }
}

void append_json_row(std::string& body, const Layout& layout, const Rows& rows, const RowChange& change,
                     double quantum) {
    body += R"({"id":)" + std::to_string(rows.ids[change.row]);
    for (std::size_t index = 0; index < layout.fields.size(); ++index) {
        const Column& field = layout.fields[index];
        // Motion is given whole, so that a short script can take each mention of a ship as a fresh fix.
        if (!change.is_new && field.movement == Movement::none && (change.fields >> index & 1) == 0) continue;
        body.append(",\"").append(field.name).append("\":");
        if (field.is_string()) {
            append_json_value(body, field, rows.strings[change.row * layout.strings + field.slot]);
        } else {
            append_json_value(body, field, rows.numbers[change.row * layout.numbers + field.slot], quantum);
        }
    }
    body += "},";
}

}  // namespace

void MessageWriter::add(std::size_t table, const Layout& layout, const Rows& rows, const Delta& delta) {
    if (form_ == Form::binary) {
        append_unsigned(body_, table);
        return append_binary(body_, layout, rows, delta);
    }
    if (!body_.empty()) body_ += ',';
    fmt::format_to(std::back_inserter(body_), R"("{}":{{"tick":{},"gone":[)", layout.name, rows.tick);
    for (const std::int64_t id : delta.gone) body_ += std::to_string(id) + ',';
    close_list(body_);
    body_ += R"(,"rows":[)";
    const double quantum = levels.at(Channel::of(key_).tile.level).quantum;
    for (const RowChange& change : delta.changes) append_json_row(body_, layout, rows, change, quantum);
    close_list(body_);
    body_ += '}';
}

std::string MessageWriter::finish(MessageKind kind, std::uint64_t seq) const {
    std::string message;
    append_message_head(message, form_, kind, key_, seq);
    if (form_ == Form::json) return message + R"(,"tables":{)" + body_ + "}}";
    append_unsigned(message, body_.size());
    return message + body_;
}

}  // namespace spindrift::protocol
