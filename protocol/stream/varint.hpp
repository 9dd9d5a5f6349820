// Whole numbers in as few bytes as they need: LEB128, with signed ones zigzagged first.
#pragma once

#include <cstdint>
#include <string>

namespace spindrift::protocol {

inline void append_unsigned(std::string& bytes, std::uint64_t value) {
    for (; value >= 128; value >>= 7) bytes.push_back(static_cast<char>(value | 128));
    bytes.push_back(static_cast<char>(value));
}

inline void append_signed(std::string& bytes, std::int64_t value) {
    append_unsigned(bytes, static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63));
}

constexpr std::int64_t from_zigzag(std::uint64_t value) {
    return static_cast<std::int64_t>(value >> 1) ^ -static_cast<std::int64_t>(value & 1);
}

}  // namespace spindrift::protocol
