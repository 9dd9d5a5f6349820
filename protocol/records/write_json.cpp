#include <cmath>
#include <nlohmann/json.hpp>

#include "protocol/records/json.hpp"
#include "protocol/records/numerals.hpp"

namespace spindrift::protocol {
namespace {

void append_real(std::string& out, Value value) {
    if (!std::isfinite(value.real())) {
        out += "null";
    } else if (value.real() == 0 && std::signbit(value.real())) {
        out += "-0.0";  // "-0" would read back as the integer 0
    } else if (value.type->size == sizeof(float)) {
        append_number(out, value.as<float>());
    } else {
        append_number(out, value.as<double>());
    }
}

void append_members(std::string& out, Value record) {
    for_each_member(record, [&out](std::string_view name, Value member) {
        if (out.back() != '{') out += ',';
        append_json_string(out, name);
        out += ':';
        append_json(out, member);
    });
    out += '}';
}

void append_elements(std::string& out, Value list) {
    out += '[';
    for (std::size_t index = 0; index < list.extent(); ++index) {
        if (index > 0) out += ',';
        append_json(out, list.element(index));
    }
    out += ']';
}

}  // namespace

void append_json(std::string& out, Value value) {
    const Type& type = *value.type;
    switch (type.shape) {
        case Shape::boolean:
            out += value.as<bool>() ? "true" : "false";
            return;
        case Shape::natural:
            if (type.size == 8) return append_json_string(out, std::to_string(value.natural()));
            return append_number(out, value.natural());
        case Shape::integer:
            return append_number(out, value.integer());
        case Shape::real:
            return append_real(out, value);
        case Shape::text:
            return append_json_string(out, value.text());
        case Shape::choice:
            return append_json_string(out, type.fields[value.natural()].name);
        case Shape::id:
            out += value.natural() == no_id ? "null" : std::to_string(value.natural());
            return;
        case Shape::record:
        case Shape::keyed:
            out += '{';
            return append_members(out, value);
        case Shape::array:
        case Shape::list:
            return append_elements(out, value);
        case Shape::optional:
        case Shape::omitted:
            if (value.extent() > 0) return append_json(out, value.element(0));
            out += "null";
            return;
        case Shape::variant:
            out += R"({"kind":)";
            append_json_string(out, type.fields[value.extent()].name);
            return append_members(out, value.alternative());
        case Shape::either:
            return append_json(out, value.alternative());
        case Shape::stored:
            out += value.as<std::string>();
    }
}

nlohmann::json json_of(Value value) {
    std::string text;
    append_json(text, value);
    return nlohmann::json::parse(text);
}

}  // namespace spindrift::protocol
