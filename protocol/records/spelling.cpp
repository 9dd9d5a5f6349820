#include "protocol/records/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "protocol/records/bad_input.hpp"

namespace spindrift::protocol {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

std::string suggestion(std::string_view given, const std::vector<std::string_view>& names) {
    std::string best;
    std::size_t least = 3;
    for (const std::string_view name : names) {
        const std::size_t distance = edit_distance(given.substr(0, 100), folded(name));
        if (distance >= least) continue;
        least = distance;
        best = fmt::format(" (did you mean {}?)", name);
    }
    return best;
}

}  // namespace

std::string folded(std::string_view name) {
    std::string plain;
    for (const char letter : name) {
        if (letter == ' ' || letter == '-' || letter == '_') continue;
        plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return plain;
}

bool has_controls(std::string_view text) {
    unsigned char before = 0;
    for (const unsigned char byte : text) {
        if (byte < 0x20 || byte == 0x7f || (before == 0xc2 && byte < 0xa0)) return true;
        before = byte;
    }
    return false;
}

std::optional<std::size_t> find_name(std::string_view given, const std::vector<std::string_view>& names) {
    auto match = std::find(names.begin(), names.end(), given);
    if (match == names.end()) {
        const std::string plain = folded(given);
        match = std::find_if(names.begin(), names.end(), [&](auto name) { return folded(name) == plain; });
    }
    if (match == names.end()) return std::nullopt;
    return static_cast<std::size_t>(match - names.begin());
}

std::size_t match_name(std::string_view given, const std::vector<std::string_view>& names,
                       const std::string& path, std::string_view what) {
    if (const auto index = find_name(given, names)) return *index;
    throw BadInput(fmt::format("{}{}unknown {} {}{}; allowed: {}", path, path.empty() ? "" : ": ", what,
                               in_quotes(given), suggestion(folded(given), names),
                               names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
}

std::vector<std::string_view> field_names(const Type& type) {
    std::vector<std::string_view> names;
    names.reserve(type.fields.size());
    for (const Field& field : type.fields) names.push_back(field.name);
    return names;
}

const nlohmann::json* find_member(const nlohmann::json& object, std::string_view key) {
    const std::string wanted = folded(key);
    for (const auto& [given, value] : object.items()) {
        if (folded(given) == wanted) return &value;
    }
    return nullptr;
}

const nlohmann::json& member(const nlohmann::json& object, std::string_view key) {
    static const nlohmann::json null;
    const nlohmann::json* value = find_member(object, key);
    return value != nullptr ? *value : null;
}

std::string join_path(const std::string& path, std::string_view key) {
    return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
}

void refuse(const std::string& path, std::string_view allowed, const nlohmann::json& given) {
    std::string shown = "an object";
    if (given.is_array()) shown = fmt::format("a list of {}", given.size());
    if (given.is_primitive()) {
        shown =
            given.is_string() ? "the text " + in_quotes(given.get_ref<const std::string&>()) : given.dump();
    }
    throw BadInput(
        fmt::format("{} must be {}, not {}", path.empty() ? "the document" : path, allowed, shown));
}

}  // namespace spindrift::protocol
