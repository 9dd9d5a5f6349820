#include "protocol/records/unicode.hpp"

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>
#include <vector>

namespace spindrift::protocol {
namespace {

using icu::Normalizer2;
using Text = icu::UnicodeString;

bool is_plain(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) &&
           !text.starts_with(' ') && !text.ends_with(' ') && text.find("  ") == std::string_view::npos;
}

// Gives the call a status, and throws if it fails.
template <class Call>
auto checked(Call call) {
    icu::ErrorCode status;
    auto result = call(status);
    if (status.isFailure()) throw std::runtime_error(std::string("ICU: ") + status.errorName());
    return result;
}

icu::UnicodeSet set_of(const char16_t* pattern) {
    return checked([&](UErrorCode& status) { return icu::UnicodeSet(pattern, status); });
}

Text decoded(std::string_view text) {
    return Text::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string encoded(const Text& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

std::vector<UChar32> characters(const Text& text) {
    std::vector<UChar32> all;
    for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1))
        all.push_back(text.char32At(at));
    return all;
}

Text normalized(const Normalizer2* (*form)(UErrorCode&), const Text& text) {
    return checked([&](UErrorCode& status) { return checked(form)->normalize(text, status); });
}

Text without(const icu::UnicodeSet& unwanted, const Text& text) {
    Text kept;
    for (const UChar32 character : characters(text)) {
        if (!unwanted.contains(character)) kept += character;
    }
    return kept;
}

Text single_spaced(const Text& text) {
    // Unicode calls the empty Braille cell and the null notehead symbols, but they are drawn as spaces.
    static const icu::UnicodeSet spaces = set_of(uR"([[:Zs:]\u2800\U0001D159])");
    Text spaced;
    bool gap = false;
    for (const UChar32 character : characters(text)) {
        const bool was_gap = std::exchange(gap, spaces.contains(character));
        if (gap) continue;
        if (was_gap && !spaced.isEmpty()) spaced += u' ';
        spaced += character;
    }
    return spaced;
}

Text visible(const Text& text) {
    static const icu::UnicodeSet invisible = set_of(uR"([[:Default_Ignorable_Code_Point:]\uFFF9-\uFFFC])");
    return single_spaced(without(invisible, text));
}

Text caseless_text(std::string_view text) {
    return visible(normalized(Normalizer2::getNFKCCasefoldInstance, decoded(text)));
}

// The one shape that stands for all that resemble this character, by Unicode's table of confusables.
Text skeleton(const Text& text) {
    static const icu::LocalUSpoofCheckerPointer checker(
        checked([](UErrorCode& status) { return uspoof_open(&status); }));
    Text shape;
    checked([&](UErrorCode& status) {
        return &uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, text, shape, &status);
    });
    return shape;
}

struct Glyph {
    UChar32 character;
    bool ascii;  // as it was written

    // A capital and its small letter may resemble different things: Cyrillic В is like B, but в is not like
    // b.
    [[nodiscard]] std::array<Text, 2> shapes() const {
        return {skeleton(character).foldCase(), skeleton(Text(character).foldCase()).foldCase()};
    }

    [[nodiscard]] bool resembles(const Glyph& other) const {
        if (u_foldCase(character, U_FOLD_CASE_DEFAULT) == u_foldCase(other.character, U_FOLD_CASE_DEFAULT))
            return true;
        if (ascii && other.ascii) return false;
        const auto own = shapes();
        return std::ranges::find_first_of(own, other.shapes()) != own.end();
    }
};

// A character that is drawn as several, such as ǁ, counts as those. The table has m as r and n, but it is
// one.
std::vector<Glyph> glyphs(std::string_view text) {
    std::vector<Glyph> all;
    for (const UChar32 character :
         characters(visible(normalized(Normalizer2::getNFKDInstance, decoded(text))))) {
        const bool ascii = character < 0x80;
        const Text shape = ascii ? Text() : skeleton(character);
        if (shape.countChar32() < 2 || shape == Text(u"rn")) {
            all.push_back({character, ascii});
        } else {
            for (const UChar32 part : characters(shape)) all.push_back({part, false});
        }
    }
    return all;
}

}  // namespace

std::string tidied(std::string_view text) {
    return encoded(single_spaced(normalized(Normalizer2::getNFCInstance, decoded(text))));
}

std::string caseless(std::string_view text) {
    return encoded(caseless_text(text));
}

std::string search_form(std::string_view text) {
    // A search passes every name in the sea through here, and nearly all are plain but for the sea's own
    // punctuation. They need none of ICU's tables.
    std::string lower(text);
    for (const auto& [mark, plain] : {std::pair<std::string_view, std::string_view>{"’", "'"}, {"–", "-"}}) {
        for (auto at = lower.find(mark); at != std::string::npos; at = lower.find(mark, at))
            lower.replace(at, mark.size(), plain);
    }
    if (is_plain(lower)) {
        for (char& letter : lower) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
        return lower;
    }
    // The marks of other scripts are vowels and the like, which make a different word.
    static const icu::UnicodeSet accents = set_of(uR"([[:Block=Combining_Diacritical_Marks:]])");
    Text plain = without(accents, normalized(Normalizer2::getNFDInstance, caseless_text(text)));
    for (const char16_t quote : {u'‘', u'’', u'ʼ'}) plain.findAndReplace(quote, u'\'');
    for (const char16_t quote : {u'“', u'”'}) plain.findAndReplace(quote, u'"');
    for (const char16_t dash : {u'‐', u'–', u'—'}) plain.findAndReplace(dash, u'-');
    return encoded(single_spaced(plain));
}

bool shows_nothing(std::string_view text) {
    // A mark needs a letter to sit on.
    static const icu::UnicodeSet inkless = set_of(u"[[:M:][:Cf:][:White_Space:]]");
    return inkless.containsAll(visible(decoded(text)));
}

bool look_alike(std::string_view one, std::string_view other) {
    // A newcomer's name is compared with every player's, on the tick thread.
    if (is_plain(one) && is_plain(other)) return search_form(one) == search_form(other);
    return caseless_text(one) == caseless_text(other) ||
           std::ranges::equal(glyphs(one), glyphs(other), &Glyph::resembles);
}

}  // namespace spindrift::protocol
