#include "protocol/words/prose.hpp"

#include <algorithm>

namespace spindrift::protocol {
namespace {

std::size_t code_points(std::string_view text) {
    const auto begins_one = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), begins_one));
}

}  // namespace

Prose& Prose::operator+=(const Prose& more) {
    const std::size_t offset = more.links.empty() ? 0 : code_points(text);
    for (NameSpan link : more.links) {
        link.start += offset;
        link.end += offset;
        links.push_back(link);
    }
    text += more.text;
    return *this;
}

Prose linked(std::string name, NameSpan link) {
    link.start = 0;
    link.end = code_points(name);
    if (name.empty() || !(link.has_subject() || link.person || link.episode)) return {std::move(name)};
    return {std::move(name), {link}};
}

}  // namespace spindrift::protocol
