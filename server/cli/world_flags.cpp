#include "server/cli/world_flags.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "protocol/records/bad_input.hpp"

namespace spindrift::cli {
namespace {

constexpr std::size_t largest_document_mib = 16;

Flag document_flag(std::string name, std::string help, std::optional<protocol::Document>& target) {
    return {std::move(name), "FILE", std::move(help), "",
            [&target](const std::string& path) { target = read_document(path); }};
}

}  // namespace

protocol::Document read_document(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 65536> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        text.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (text.size() > largest_document_mib << 20U) {
            throw protocol::BadInput(
                fmt::format("{} is over the limit of {} MiB", path, largest_document_mib));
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
        document_flag("--scenario", "Patches on a new world's starting state", origin.scenario),
    };
}

}  // namespace spindrift::cli
