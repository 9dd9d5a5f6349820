#include "protocol/records/bad_input.hpp"

#include <fmt/format.h>

namespace spindrift::protocol {

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

}  // namespace spindrift::protocol
