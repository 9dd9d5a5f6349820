#include "protocol/words/slots.hpp"

#include <algorithm>
#include <stdexcept>

namespace spindrift::protocol {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

class Pen {
public:
    void write(char letter) {
        const bool capital = sentence_begins_ && letter >= 'a' && letter <= 'z';
        prose_.text += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        const bool after_stop = last_ == '.' || last_ == '!' || last_ == '?';
        sentence_begins_ = letter == ' ' && after_stop;
        last_ = letter;
    }

    void write(const Slots::Filling& filling) {
        for (const char letter : filling.words) write(letter);
        last_ = 0;
        if (filling.name.text.empty()) return;
        prose_ += filling.name;
        sentence_begins_ = false;
    }

    Prose finish() { return std::move(prose_); }

private:
    Prose prose_;
    bool sentence_begins_ = true;
    char last_ = 0;
};

}  // namespace

void Slots::set(std::string_view slot, std::string words) {
    fillings_.push_back({.slot = slot, .words = std::move(words)});
}

void Slots::set_name(std::string_view slot, std::string_view name) {
    fillings_.push_back({.slot = slot, .name = {std::string(name)}});
}

void Slots::set_link(std::string_view slot, std::string_view name, sim::Subject subject) {
    fillings_.push_back({.slot = slot, .name = linked(std::string(name), {subject})});
}

void Slots::set_person(std::string_view slot, std::string_view name, sim::PersonId person,
                       sim::Subject post) {
    fillings_.push_back(
        {.slot = slot, .name = linked(std::string(name), {.subject = post, .person = person})});
}

// Its first letter is taken as ours, to be given its capital, unless it begins a name.
void Slots::set_prose(std::string_view slot, Prose prose) {
    const bool begins_with_name = !prose.links.empty() && prose.links.front().start == 0;
    std::string first;
    if (!begins_with_name && !prose.text.empty() && prose.text[0] >= 'a' && prose.text[0] <= 'z') {
        first = prose.text.substr(0, 1);
        prose.text.erase(0, 1);
        for (NameSpan& link : prose.links) {
            --link.start;
            --link.end;
        }
    }
    fillings_.push_back({slot, std::move(first), std::move(prose)});
}

void Slots::set_ship(std::string_view slot, std::string_view name, sim::ShipId ship, std::string_view sort) {
    set_link(slot, name, subject_of(ship));
    if (name.empty()) return;
    if (!sort.empty()) {
        fillings_.back().words = "the " + std::string(sort) + " ";
    } else if (!name.starts_with("The ") && !name.starts_with("the ")) {
        fillings_.back().words = "the ";
    }
}

const Slots::Filling& Slots::filling_at(std::string_view wording, std::size_t brace) const {
    const std::string_view slot = wording.substr(brace + 1, wording.find('}', brace) - brace - 1);
    for (const Filling& filling : fillings_) {
        if (filling.slot == slot) return filling;
    }
    throw std::logic_error("no such slot in a wording: " + std::string(slot));
}

bool Slots::can_fill(std::string_view wording) const {
    bool full = true;
    for (std::size_t at = wording.find('{'); at != nowhere; at = wording.find('{', at + 1)) {
        const Filling& filling = filling_at(wording, at);
        full = full && !(filling.words.empty() && filling.name.text.empty());
    }
    return full;
}

std::optional<Prose> Slots::fill(std::string_view wording) const {
    Pen pen;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        if (wording[at] == '[') {
            const std::size_t close = wording.find(']', at);
            if (!can_fill(wording.substr(at, close - at))) at = close;
        } else if (wording[at] == '{') {
            const std::size_t close = wording.find('}', at);
            if (!can_fill(wording.substr(at, close + 1 - at))) return std::nullopt;
            pen.write(filling_at(wording, at));
            at = close;
        } else if (wording[at] != ']') {
            pen.write(wording[at]);
        }
    }
    return pen.finish();
}

std::string_view draw(std::string_view choices, std::uint64_t lot) {
    const auto count = static_cast<std::uint64_t>(std::count(choices.begin(), choices.end(), '|')) + 1;
    for (std::uint64_t skip = lot % count; skip > 0; --skip) choices.remove_prefix(choices.find('|') + 1);
    return choices.substr(0, choices.find('|'));
}

}  // namespace spindrift::protocol
