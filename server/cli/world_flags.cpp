#include "server/cli/world_flags.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <system_error>

#include "protocol/files/settings.hpp"
#include "protocol/records/bad_input.hpp"
#include "sim/core/time.hpp"

namespace spindrift::cli {

Flag document_flag(std::string name, std::string help, std::optional<protocol::Document>& target) {
    return {std::move(name), "FILE", std::move(help), "",
            [&target](const std::string& path) { target = read_document(path); }};
}

Flag rules_flag(std::string help, std::vector<protocol::Document>& rule_files) {
    return {"--rules", "FILE", std::move(help), "",
            [&rule_files](const std::string& path) { rule_files.push_back(read_document(path)); }};
}

Flag set_flag(std::vector<protocol::Document>& rule_files) {
    return {"--set",
            "RULE=VALUE",
            "Change one rule, after --rules; may be repeated",
            "",
            [&rule_files](const std::string& text) {
                rule_files.push_back(protocol::parse_setting(text).file());
            },
            true};
}

Flag day_flag(std::optional<std::int64_t>& tick) {
    constexpr double latest_day = 1e12;
    return {"--day", "X", "The moment, in days; the present if left out", "",
            [&tick](const std::string& text) {
                tick = std::llround(parse_number(text, 0, latest_day) * sim::ticks_per_day);
            }};
}

protocol::Document read_document(const std::string& path, std::size_t largest_mib) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 65536> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        text.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (text.size() > largest_mib << 20U) {
            throw protocol::BadInput(fmt::format("{} is over the limit of {} MiB", path, largest_mib));
        }
    }
    if (!file.eof()) {
        throw protocol::BadInput(
            fmt::format("cannot read {}: {}", path, std::generic_category().message(errno)));
    }
    return {path, text};
}

std::vector<Flag> world_flags(std::string& path, protocol::Origin& origin) {
    Flag islands = whole_flag("--islands", "Islands in a new world", origin.islands, protocol::fewest_islands,
                              protocol::most_islands);
    islands.shown_default = std::to_string(protocol::default_islands);
    return {
        text_flag("--world", "FILE", "The world file: created, or resumed if it exists", path),
        islands,
        whole_flag("--seed", "The seed of a new world; random if left out", origin.seed, 0, UINT64_MAX),
        document_flag("--rules", "Rules for a new world; see `spindrift rules`", origin.rules),
        set_flag(origin.settings),
        document_flag("--scenario", "Patches on a new world's starting state", origin.scenario),
    };
}

}  // namespace spindrift::cli
