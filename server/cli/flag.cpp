#include "server/cli/flag.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <charconv>
#include <sstream>

#include "protocol/records/bad_input.hpp"

namespace spindrift::cli {
namespace {

using protocol::BadInput;
using protocol::in_quotes;

template <class Number>
Number parse_in_range(const std::string& text, const char* sort, Number least, Number most) {
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error == std::errc{} && stop == end && value >= least && value <= most) return value;
    throw BadInput(fmt::format("must be {} from {} to {}, not {}", sort, least, most, in_quotes(text)));
}

std::size_t choose(const std::string& text, const std::vector<std::string>& choices) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (strcasecmp(text.c_str(), choices[index].c_str()) == 0) return index;
    }
    throw BadInput(fmt::format("must be one of {}, not {}", fmt::join(choices, ", "), in_quotes(text)));
}

}  // namespace

std::uint64_t parse_whole(const std::string& text, std::uint64_t least, std::uint64_t most) {
    return parse_in_range(text, "a whole number", least, most);
}

double parse_number(const std::string& text, double least, double most) {
    return parse_in_range(text, "a number", least, most);
}

Flag switch_flag(std::string name, std::string help, bool& target) {
    return {std::move(name), "", std::move(help), "", [&target](const std::string& text) {
                target = choose(text, {"true", "false", "1", "0", "yes", "no", "on", "off"}) % 2 == 0;
            }};
}

Flag text_flag(std::string name, std::string value_name, std::string help, std::string& target) {
    return {std::move(name), std::move(value_name), std::move(help), target,
            [&target](const std::string& text) {
                if (text.empty()) throw BadInput("must not be empty");
                target = text;
            }};
}

Flag list_flag(std::string name, std::string value_name, std::string help, std::vector<std::string>& target) {
    const auto take = [&target](const std::string& text) {
        std::istringstream items(text);
        for (std::string item; std::getline(items >> std::ws, item, ',');) {
            item.erase(item.find_last_not_of(' ') + 1);
            if (!item.empty()) target.push_back(item);
        }
    };
    return {std::move(name), std::move(value_name), std::move(help), "", take, true};
}

Flag choice_flag(std::string name, std::string help, std::string& target, std::vector<std::string> choices) {
    std::string value_name = fmt::format("{}", fmt::join(choices, "|"));
    return {std::move(name), std::move(value_name), std::move(help), target,
            [&target, choices = std::move(choices)](const std::string& text) {
                target = choices[choose(text, choices)];
            }};
}

Flag number_flag(std::string name, std::string help, double& target, double least, double most) {
    return {std::move(name), "X", std::move(help), fmt::format("{}", target),
            [&target, least, most](const std::string& text) { target = parse_number(text, least, most); }};
}

}  // namespace spindrift::cli
