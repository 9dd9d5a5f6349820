// Flags as plain data, so that only main.cpp needs the parser. A name that starts with "--" is an option,
// which --some-name also takes from SPINDRIFT_SOME_NAME; any other is a required argument, such as "FILE".
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace spindrift::cli {

struct Flag {
    std::string name;
    std::string value_name;  // empty for a switch
    std::string help;
    std::string shown_default;
    // Called once for each time the flag is given. Throws BadInput, to which the flag's name is added.
    std::function<void(const std::string&)> take;
    bool repeats = false;
    bool takes_several = false;  // as in --merge a.json b.json
};

// What a target holds when its flag is made is the default.
Flag switch_flag(std::string name, std::string help, bool& target);
Flag text_flag(std::string name, std::string value_name, std::string help, std::string& target);
// Given several times, or once with commas.
Flag list_flag(std::string name, std::string value_name, std::string help, std::vector<std::string>& target);
Flag choice_flag(std::string name, std::string help, std::string& target, std::vector<std::string> choices);
Flag number_flag(std::string name, std::string help, double& target, double least, double most);

std::uint64_t parse_whole(const std::string& text, std::uint64_t least, std::uint64_t most);
double parse_number(const std::string& text, double least, double most);

template <std::integral Whole>
Flag whole_flag(std::string name, std::string help, Whole& target, std::uint64_t least, std::uint64_t most) {
    return {std::move(name), "N", std::move(help), std::to_string(target),
            [&target, least, most](const std::string& text) {
                target = static_cast<Whole>(parse_whole(text, least, most));
            }};
}

template <std::integral Whole>
Flag whole_flag(std::string name, std::string help, std::optional<Whole>& target, std::uint64_t least,
                std::uint64_t most) {
    return {std::move(name), "N", std::move(help), "", [&target, least, most](const std::string& text) {
                target = static_cast<Whole>(parse_whole(text, least, most));
            }};
}

}  // namespace spindrift::cli
