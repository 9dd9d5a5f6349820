// Text as people read it. The answers depend on ICU's version, so nothing that is replayed may ask.
#pragma once

#include <string>
#include <string_view>

namespace spindrift::protocol {

// Accents composed, and one plain space between words.
std::string tidied(std::string_view text);
// The same without letter case, letter style, or anything invisible. Bytes that are not UTF-8 become U+FFFD.
std::string caseless(std::string_view text);
// The same without accents, and with quotes and dashes as a keyboard has them.
std::string search_form(std::string_view text);

bool shows_nothing(std::string_view text);

// Whether a reader could take one for the other. Two different ASCII letters or digits are never alike.
bool look_alike(std::string_view one, std::string_view other);

}  // namespace spindrift::protocol
