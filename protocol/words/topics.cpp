#include "protocol/words/topics.hpp"

#include <algorithm>
#include <cctype>
#include <string>

#include "protocol/words/kinds.hpp"

namespace spindrift::protocol {
namespace {

using Kind = sim::EventKind;
using sim::Cause;

constexpr std::size_t least_letters = 3;

struct Alias {
    Topic topic;
    std::string_view words;
};

constexpr std::string_view sinking = "sinking sink sank sunk shipwreck wreck wrecked";

// Words for a kind with one cause. Those for any cause are in its declaration.
constexpr auto aliases = std::to_array<Alias>({
    {{Kind::ship_lost, Cause::foundered}, sinking},
    {{Kind::ship_lost, Cause::storm}, sinking},
    {{Kind::ship_lost, Cause::gunfire}, sinking},
    {{Kind::ship_lost, Cause::scuttled}, sinking},
    {{Kind::ship_lost, Cause::shore_guns}, sinking},
    {{Kind::ship_lost, Cause::starved}, "starvation starved starving"},
    {{Kind::turned_pirate, Cause::mutiny}, "mutiny"},
});

// In lower case, without the punctuation around it.
std::string plain_word(std::string_view word) {
    const auto is_mark = [](unsigned char letter) { return std::ispunct(letter) != 0; };
    while (!word.empty() && is_mark(word.front())) word.remove_prefix(1);
    while (!word.empty() && is_mark(word.back())) word.remove_suffix(1);
    std::string lower(word);
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

std::string plural_of(std::string noun) {
    if (noun.ends_with('y') && !noun.ends_with("oy") && !noun.ends_with("ay"))
        return noun.replace(noun.size() - 1, 1, "ies");
    return noun + (noun.ends_with('s') || noun.ends_with('x') || noun.ends_with("ch") ? "es" : "s");
}

bool is_among(std::string_view typed, std::string_view words) {
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find_first_of(" _"));
        if (word.starts_with(typed) || plural_of(std::string(word)) == typed) return true;
        words.remove_prefix(std::min(words.size(), word.size() + 1));
    }
    return false;
}

}  // namespace

std::vector<Topic> topics_named(std::string_view word) {
    const std::string typed = plain_word(word);
    std::vector<Topic> topics;
    if (typed.size() < least_letters) return topics;
    for (const Kind kind : sim::every<Kind>) {
        if (typed == name_of(kind) || is_among(typed, name_of(kind)) ||
            is_among(typed, declaration_of(kind).words))
            topics.push_back({kind});
    }
    for (const Alias& alias : aliases) {
        if (is_among(typed, alias.words)) topics.push_back(alias.topic);
    }
    return topics;
}

}  // namespace spindrift::protocol
