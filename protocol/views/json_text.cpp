#include "protocol/views/json_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "protocol/records/parse_json.hpp"

namespace spindrift::protocol {

// Adding zero turns -0 into 0.
JsonText::JsonText(double number) : text_(std::isfinite(number) ? fmt::format("{}", number + 0.0) : "null") {}

JsonText::JsonText(std::string_view text) : text_() {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::all_of(text.begin(), text.end(), is_plain)) {
        text_.append("\"").append(text).append("\"");
    } else {
        append_json_string(text_, text);
    }
}

JsonText JsonText::object(std::initializer_list<Member> members) {
    JsonText object = verbatim("{}");
    object.add(members);
    return object;
}

JsonText JsonText::array() {
    return verbatim("[]");
}

JsonText JsonText::verbatim(std::string json) {
    JsonText value;
    value.text_ = std::move(json);
    return value;
}

void JsonText::reopen() {
    text_.pop_back();
    if (text_.size() > 1) text_ += ',';
}

JsonText& JsonText::add(std::string_view name, const JsonText& value) {
    reopen();
    text_.append("\"").append(name).append("\":").append(value.text_).append("}");
    return *this;
}

JsonText& JsonText::add(std::initializer_list<Member> members) {
    for (const Member& member : members) add(member.name, member.value);
    return *this;
}

void JsonText::push(const JsonText& value) {
    reopen();
    text_.append(value.text_).append("]");
}

}  // namespace spindrift::protocol
