#include "protocol/words/markup.hpp"

#include <fmt/core.h>

namespace spindrift::protocol {

std::string as_html(std::string_view text) {
    std::string html;
    for (const char letter : text) {
        const bool is_markup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return html;
}

std::string as_markdown(std::string_view text) {
    const std::size_t first_after_digits = text.find_first_not_of("0123456789");
    std::string markdown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto is_among = [&](std::string_view marks) {
            return marks.find(text[at]) != std::string_view::npos;
        };
        const bool joins_words = at + 1 < text.size() && text[at + 1] != ' ';
        if (is_among("\\`*_[]<>#|~&$@") || (is_among(".:") && joins_words) ||
            (is_among("-+=.)") && at == first_after_digits))
            markdown += '\\';
        markdown += is_among("\r\n") ? ' ' : text[at];
    }
    return markdown;
}

}  // namespace spindrift::protocol
