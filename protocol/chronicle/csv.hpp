#pragma once

#include <string>
#include <string_view>

namespace spindrift::protocol {

// A cell that a spreadsheet will read as text: quoted as RFC 4180 asks, and never a formula.
inline std::string csv_text(std::string_view text) {
    const std::size_t first = text.find_first_not_of(' ');
    const bool is_formula = first != std::string_view::npos && text.find_first_of("=+-@\t\r\n") == first;
    // A semicolon separates cells where the comma is the decimal mark.
    const bool is_quoted = is_formula || text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    if (!is_quoted) return std::string(text);
    std::string cell = is_formula ? "\"'" : "\"";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

}  // namespace spindrift::protocol
