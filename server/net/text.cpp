#include "server/net/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "protocol/records/parse_json.hpp"

namespace spindrift::net {

std::string json_string(std::string_view text) {
    std::string json;
    protocol::append_json_string(json, text);
    return json;
}

std::string socket_message(std::string_view type, std::string_view object, std::string_view id) {
    std::string message = "{\"type\":" + json_string(type);
    if (!id.empty()) message.append(",\"id\":").append(id);
    return message.append(object == "{}" ? "" : ",").append(object.substr(1));
}

std::vector<std::string_view> split_list(std::string_view list, char separator) {
    constexpr std::string_view blank = " \t";
    std::vector<std::string_view> items;
    while (!list.empty()) {
        const std::string_view item = list.substr(0, list.find(separator));
        list.remove_prefix(std::min(list.size(), item.size() + 1));
        const std::size_t first = item.find_first_not_of(blank);
        if (first == std::string_view::npos) continue;
        items.push_back(item.substr(first, item.find_last_not_of(blank) - first + 1));
    }
    return items;
}

std::string join_list(const std::vector<std::string_view>& items) {
    std::string list;
    for (const std::string_view item : items) list.append(list.empty() ? "" : ", ").append(item);
    return list;
}

bool fits(std::string_view text, std::size_t characters) {
    constexpr std::size_t widest_character = 4;  // which bounds a text that is not UTF-8, too
    const auto begins_one = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return text.size() <= characters * widest_character &&
           static_cast<std::size_t>(std::count_if(text.begin(), text.end(), begins_one)) <= characters;
}

bool same_ignoring_case(std::string_view left, std::string_view right) {
    return boost::algorithm::iequals(left, right, std::locale::classic());
}

}  // namespace spindrift::net
