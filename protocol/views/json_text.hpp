// JSON composed as text. Views are made on the tick thread, where building a tree first costs too much.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/records/json.hpp"
#include "protocol/records/view.hpp"

namespace spindrift::protocol {

class JsonText {
public:
    struct Member;

    JsonText() = default;  // null
    JsonText(double number);
    JsonText(std::string_view text);
    JsonText(const char* text) : JsonText(std::string_view(text)) {}
    JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
    template <std::same_as<bool> Flag>
    JsonText(Flag flag) : text_(flag ? "true" : "false") {}
    template <std::integral Whole>
        requires(!std::same_as<Whole, bool>)
    JsonText(Whole number) : text_(std::to_string(number)) {}
    template <sim::NamedEnum Enum>
    JsonText(Enum value) : JsonText(sim::name_of(value)) {}
    template <class Tag>
    JsonText(sim::Id<Tag> id) : JsonText(id ? JsonText(id.value) : JsonText()) {}
    template <class Value>
    JsonText(const std::optional<Value>& value) : JsonText(value ? JsonText(*value) : JsonText()) {}

    JsonText(const IsView auto& view) : text_(to_json_text(view)) {}

    static JsonText object(std::initializer_list<Member> members = {});
    static JsonText array();
    static JsonText verbatim(std::string json);

    // For an object. Names are ours, and need no escaping.
    JsonText& add(std::string_view name, const JsonText& value);
    JsonText& add(std::initializer_list<Member> members);
    // For an array.
    void push(const JsonText& value);

    [[nodiscard]] const std::string& text() const { return text_; }
    // An array's items, without the brackets.
    [[nodiscard]] std::string items() const { return text_.substr(1, text_.size() - 2); }

private:
    void reopen();

    std::string text_ = "null";
};

struct JsonText::Member {
    std::string_view name;
    JsonText value;
};

template <class Range, class Show>
JsonText array_of(const Range& range, Show show) {
    JsonText array = JsonText::array();
    for (const auto& item : range) array.push(show(item));
    return array;
}

inline double rounded(double value) {
    return rounded(value, 0);
}

}  // namespace spindrift::protocol
