#include "protocol/chronicle/older_links.hpp"

#include <algorithm>

#include "protocol/chronicle/telling.hpp"
#include "protocol/records/bad_input.hpp"
#include "protocol/records/json.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/kinds.hpp"
#include "protocol/words/link_view.hpp"

namespace spindrift::protocol {
namespace {

struct OlderLink {
    sim::SubjectKind kind{};
    std::uint32_t id = 0;
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    SPINDRIFT_FIELDS(kind, id, start, end)
};

// Every entry that is read comes here, and most can be passed without parsing their data.
bool may_name_someone(const Entry& entry) {
    constexpr std::string_view before = R"("name":")";
    constexpr std::string_view after = R"(","office")";
    const std::string_view data = entry.data;
    for (std::size_t end = data.find(after); end != std::string::npos; end = data.find(after, end + 1)) {
        const std::size_t start = data.rfind(before, end) + before.size();
        const std::string_view name = data.substr(start, end - start);
        if (name.find('\\') != std::string::npos || entry.text.find(name) != std::string::npos) return true;
    }
    return false;
}

// In code points, as links are.
std::size_t length_of(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

std::vector<NameSpan> places_of(const sim::Keeper& person, std::string_view text) {
    std::vector<NameSpan> places;
    if (person.name.empty()) return places;
    for (std::size_t at = text.find(person.name); at != std::string::npos;
         at = text.find(person.name, at + 1)) {
        const std::size_t start = length_of(text.substr(0, at));
        places.push_back({no_subject, start, start + length_of(person.name), person.id});
    }
    return places;
}

void link_keepers(std::vector<NameSpan>& links, const sim::Event& event, std::string_view text) {
    for (const sim::Party& party : parties_of(event)) {
        if (!party.keeper) continue;
        for (const NameSpan& place : places_of(*party.keeper, text)) {
            for (NameSpan& link : links) {
                if (link.subject == party.subject && link.start == place.start && link.end == place.end)
                    link.person = place.person;
            }
        }
    }
}

void link_former(std::vector<NameSpan>& links, const sim::Event& event, std::string_view text) {
    // A player's name may be any word, so it is looked for only where such an event names her.
    if (!event.former || std::ranges::count(headline(event).links, event.former->id, &NameSpan::person) == 0)
        return;
    for (const NameSpan& place : places_of(*event.former, text)) {
        const auto next =
            std::ranges::find_if(links, [&](const NameSpan& link) { return link.end > place.start; });
        if (next != links.end() && next->start < place.end) continue;
        links.insert(next, place);
        return;
    }
}

}  // namespace

void link_people(Entry& entry) {
    if (entry.links.find(R"("person")") != std::string::npos || !may_name_someone(entry)) return;
    std::vector<OlderLink> stored;
    sim::Event event;
    try {
        patch_from_text(mutable_value_of(stored), entry.links, "links", {.lenient = true});
        event = event_of(entry);
    } catch (const BadInput&) {
        return;  // it is still shown, as it was stored
    }
    std::vector<NameSpan> links = each(
        stored, [](const OlderLink& link) { return NameSpan{{link.kind, link.id}, link.start, link.end}; });
    link_keepers(links, event, entry.text);
    link_former(links, event, entry.text);
    entry.links = to_json_text(each<LinkView>(links));
}

}  // namespace spindrift::protocol
