#pragma once

#include <fmt/compile.h>

#include <array>
#include <string>

namespace spindrift::protocol {

// The shortest text that reads back as the same number.
template <class Number>
void append_number(std::string& out, Number number) {
    std::array<char, 32> digits{};
    const char* const end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
    out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

}  // namespace spindrift::protocol
