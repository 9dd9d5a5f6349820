#include "protocol/records/parse_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "protocol/records/bad_input.hpp"
#include "protocol/records/spelling.hpp"

namespace spindrift::protocol {
namespace {

using nlohmann::json;

constexpr std::size_t deepest = 32;

// LF, CRLF or CR alone.
std::size_t line_ends(std::string_view text) {
    std::size_t count = 0;
    char before = 0;
    for (const char letter : text) {
        if (letter == '\r' || (letter == '\n' && before != '\r')) ++count;
        before = letter;
    }
    return count;
}

// Finds what the parser would let through: nesting that later overflows the stack, and a repeated key.
class Inspector final : public json::json_sax_t {
public:
    Inspector(std::string_view text, std::string_view name, std::string_view earlier)
        : text_(text), name_(name), earlier_(earlier) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        levels_.back().key = key;
        if (levels_.back().keys.insert(folded(key)).second) return true;
        throw BadInput(fmt::format("{}: {} is given twice; keep one", name_, in_quotes(path())));
    }

    bool parse_error(std::size_t position, const std::string& token, const json::exception& error) override {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        const auto line = 1 + line_ends(earlier_) + line_ends(before);
        const std::string near = path().empty() ? "" : " near " + in_quotes(path());
        throw BadInput(fmt::format("{}: line {}{}: {}", name_, line, near, cause(error.what(), token)));
    }

private:
    struct Level {
        std::string key;
        std::set<std::string> keys;
    };

    bool open() {
        if (levels_.size() == deepest) {
            throw BadInput(fmt::format("{}: nested more than {} deep", name_, deepest));
        }
        levels_.emplace_back();
        return true;
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    [[nodiscard]] std::string path() const {
        std::string path;
        for (const Level& level : levels_) {
            if (!level.key.empty()) path += (path.empty() ? "" : ".") + level.key;
        }
        return path;
    }

    // The library's message echoes raw input, so only its own words are kept.
    static std::string cause(std::string_view message, std::string_view token) {
        const std::size_t start = message.find(" - ");
        if (start == std::string_view::npos) return "the number " + in_quotes(token) + " is too large";
        message.remove_prefix(start + 3);
        if (message.starts_with("invalid string: ill-formed UTF-8")) return "not UTF-8; save it as UTF-8";
        const std::size_t echo = message.find("; last read");
        if (echo == std::string_view::npos) return fmt::format("not valid JSON: {}", message);
        return fmt::format("not valid JSON: {} at {}", message.substr(0, echo),
                           in_quotes(token.substr(token.size() - std::min<std::size_t>(token.size(), 30))));
    }

    std::string_view text_;
    std::string_view name_;
    std::string_view earlier_;  // what the file has before the text
    std::vector<Level> levels_;
};

json parse(std::string_view text, std::string_view name, bool comments, std::string_view earlier = {}) {
    // The parser would take a zero byte for the end of the text.
    if (text.find('\0') != std::string_view::npos) {
        throw BadInput(fmt::format("{}: has zero bytes, as UTF-16 does; save it as UTF-8", name));
    }
    Inspector inspector(text, name, earlier);
    json::sax_parse(text, &inspector, json::input_format_t::json, true, comments);
    return json::parse(text, nullptr, true, comments);
}

// Where the string or comment that starts at `at` ends, or `at` if none starts there.
std::size_t skip_string_or_comment(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
    if (rest.starts_with("/*")) return std::min(text.find("*/", at + 2), text.size()) + 1;
    if (rest.front() != '"') return at;
    ++at;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return at;
}

// Deleting all but the changed lines of a file leaves such commas behind.
std::string without_trailing_commas(std::string text) {
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if ((letter == '}' || letter == ']') && comma != std::string::npos) text[comma] = ' ';
        if (std::string_view(" \t\r\n/").find(letter) == std::string_view::npos) {
            comma = letter == ',' ? at : std::string::npos;
        }
        at = skip_string_or_comment(text, at);
    }
    return text;
}

// Past any white space, comments and byte-order marks.
std::size_t start_of_value(std::string_view text, std::size_t at) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    while ((at = text.find_first_not_of(" \t\r\n", at)) < text.size()) {
        if (text.substr(at).starts_with(byte_order_mark)) {
            at += byte_order_mark.size();
            continue;
        }
        const std::size_t end = text[at] == '/' ? skip_string_or_comment(text, at) : at;
        if (end == at || end > text.size()) break;
        at = end + 1;
    }
    return at;
}

// Past the bracket that closes the first one opened, or else the end of the text.
std::size_t end_of_value(std::string_view text, std::size_t at) {
    for (int depth = 0; at < text.size(); at = skip_string_or_comment(text, at) + 1) {
        if (text[at] == '{' || text[at] == '[') ++depth;
        if ((text[at] == '}' || text[at] == ']') && --depth <= 0) return at + 1;
    }
    return text.size();
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    // Views and frames are written on the tick thread, and most of their text needs no escaping.
    if (std::ranges::all_of(text, is_plain)) {
        out += '"';
        out += text;
        out += '"';
    } else {
        out += json(text).dump(-1, ' ', false, json::error_handler_t::replace);
    }
}

json parse_json(std::string_view text, std::string_view name) {
    return parse(text, name, false);
}

json parse_document(std::string_view text, std::string_view name) {
    return parse(without_trailing_commas(std::string(text)), name, true);
}

std::vector<json> parse_documents(std::string_view text, std::string_view name) {
    std::vector<json> values;
    for (std::size_t at = start_of_value(text, 0); at < text.size();) {
        const std::size_t end = end_of_value(text, at);
        values.push_back(parse(without_trailing_commas(std::string(text.substr(at, end - at))), name, true,
                               text.substr(0, at)));
        at = start_of_value(text, end);
    }
    return values;
}

}  // namespace spindrift::protocol
