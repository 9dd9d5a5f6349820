#pragma once

#include <cstdint>
#include <string_view>

namespace spindrift::sim {

// Stands for a name in the rules, where a string would cost too much. It ignores letter case, spaces, hyphens
// and underscores, as files do.
using Token = std::uint32_t;
inline constexpr Token no_token = 0;

constexpr Token token_of(std::string_view name) {
    Token hash = 0x811c9dc5U;
    for (const char letter : name) {
        if (letter == ' ' || letter == '-' || letter == '_') continue;
        const int lower = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
        hash = (hash ^ static_cast<unsigned char>(lower)) * 0x01000193U;
    }
    return name.empty() ? no_token : hash;
}

}  // namespace spindrift::sim
