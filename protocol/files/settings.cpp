#include "protocol/files/settings.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/files/rules_file.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/parse_json.hpp"

namespace spindrift::protocol {
namespace {

std::string_view unpadded(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::pair<std::string, std::string_view> split_at_equals(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string key(unpadded(text.substr(0, equals)));
    const auto is_control = [](unsigned char letter) { return std::iscntrl(letter) != 0; };
    if (equals == std::string_view::npos || key.empty() || std::ranges::any_of(key, is_control))
        throw BadInput("must be RULE=VALUE, such as market.spread=0.1, not " + in_quotes(text));
    return {key, text.substr(equals + 1)};
}

Setting make_setting(const std::string& key, std::string_view given) {
    const std::string_view value = unpadded(given);
    if (value.empty()) throw BadInput(in_quotes(key) + " lacks a value");
    if (nlohmann::json::accept(value) || value.starts_with('{') || value.starts_with('['))
        return {key, parse_json(value, key).dump()};

    // JSON has no ".5" or "+1".
    const std::string_view digits = value.substr(value.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc{} && stop == digits.data() + digits.size() && std::isfinite(number))
        return {key, nlohmann::json(number).dump()};
    Setting setting{key};
    append_json_string(setting.value, value);
    return setting;
}

std::size_t first_loose_comma(std::string_view values) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < values.size(); ++at) {
        const char letter = values[at];
        if (letter == '"') quoted = !quoted;
        if (quoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{') {
            ++depth;
        } else if (letter == ']' || letter == '}') {
            --depth;
        } else if (letter == ',' && depth <= 0) {
            return at;
        }
    }
    return std::string_view::npos;
}

}  // namespace

Document Setting::file() const {
    std::string opening;
    std::size_t depth = 0;
    for (std::size_t from = 0; from <= key.size(); ++depth) {
        const std::size_t dot = std::min(key.find('.', from), key.size());
        append_json_string(opening += '{', std::string_view(key).substr(from, dot - from));
        opening += ':';
        from = dot + 1;
    }
    return {"--set", opening + value + std::string(depth, '}')};
}

Setting parse_setting(std::string_view text) {
    const auto [key, value] = split_at_equals(text);
    return make_setting(key, value);
}

std::vector<Setting> parse_settings(std::string_view text) {
    auto [key, values] = split_at_equals(text);
    std::vector<Setting> settings;
    while (true) {
        const std::size_t comma = first_loose_comma(values);
        settings.push_back(make_setting(key, values.substr(0, comma)));
        if (comma == std::string_view::npos) return settings;
        values.remove_prefix(comma + 1);
    }
}

std::vector<Setting> settings_between(const sim::Rules& was, const sim::Rules& now) {
    std::vector<Setting> settings;
    for (const RuleChange& change : rule_changes(was, now)) settings.push_back({change.key, change.now});
    return settings;
}

std::string settings_json(const std::vector<Setting>& settings) {
    std::string text = "{";
    for (const Setting& setting : settings) {
        if (text.size() > 1) text += ',';
        append_json_string(text, setting.key);
        text += ':' + setting.value;
    }
    return text + '}';
}

std::string settings_text(const std::vector<Setting>& settings) {
    std::string text;
    for (const Setting& setting : settings) text += (text.empty() ? "" : ", ") + setting.text();
    return text;
}

}  // namespace spindrift::protocol
