#include "protocol/annals/phrases.hpp"

#include <algorithm>
#include <cctype>

#include "protocol/words/figures.hpp"
#include "protocol/words/headline.hpp"
#include "protocol/words/labels.hpp"

namespace spindrift::protocol::annals {
namespace {

// How the headlines begin that have a phrase before their subject.
constexpr std::array preambles{"after ", "believing ", "by ", "having ", "unseen ", "with ", "worn "};

void lower_first_letter(std::string& text) {
    if (!text.empty()) text[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(text[0])));
}

}  // namespace

Prose say(const Slots& slots, std::string_view wordings, std::uint64_t lot) {
    const auto count = static_cast<std::uint64_t>(std::ranges::count(wordings, '|')) + 1;
    for (std::uint64_t tried = 0; tried < count; ++tried) {
        if (auto prose = slots.fill(draw(wordings, (lot % count) + tried))) return std::move(*prose);
    }
    return {};
}

void add_sentence(Prose& text, const Prose& sentence) {
    if (!text.text.empty() && !sentence.text.empty()) text.text += ' ';
    text += sentence;
}

Prose listed(const std::vector<Prose>& items) {
    Prose list;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) list.text += index + 1 == items.size() ? " and " : ", ";
        list += items[index];
    }
    return list;
}

Slots slots_in_passing(sim::Tick tick, const std::optional<sim::Event>& event) {
    Prose clause = event ? headline(*event) : Prose{};
    if (clause.text.ends_with('.')) clause.text.pop_back();
    const bool begins_with_name = !clause.links.empty() && clause.links.front().start == 0;
    if (!begins_with_name) lower_first_letter(clause.text);
    Prose when;
    if (event) {
        const bool has_preamble = std::ranges::any_of(
            preambles, [&](std::string_view words) { return clause.text.starts_with(words); });
        when.text = has_preamble && !begins_with_name ? "when, " : "when ";
        when += clause;
    }
    Slots slots;
    slots.set("day", day_text(tick));
    slots.set_prose("clause", std::move(clause));
    slots.set_prose("when", std::move(when));
    const sim::PortActor port = event && event->port ? *event->port : sim::PortActor{};
    slots.set_link("port", port.name, subject_of(port.id));
    return slots;
}

Prose say_in_passing(const sim::Event& event, std::string_view wordings, std::uint64_t lot) {
    return say(slots_in_passing(event.tick, event), wordings, lot);
}

std::string day_text(sim::Tick tick) {
    const sim::Tick day = tick / sim::ticks_per_day;
    return whole_text(static_cast<double>(day));
}

std::string length_text(sim::Tick from, sim::Tick to) {
    const sim::Tick days = (to / sim::ticks_per_day) - (from / sim::ticks_per_day);
    if (days < 2) return days == 0 ? "less than a day" : "a day or so";
    return whole_text(static_cast<double>(days)) + " days";
}

std::string_view surname_of(std::string_view name) {
    return name.substr(name.rfind(' ') + 1);
}

std::string numbered(const std::string& name, std::int64_t namesakes, sim::Tick began) {
    constexpr std::array ordinals{"",       "Second ",  "Third ",  "Fourth ", "Fifth ",
                                  "Sixth ", "Seventh ", "Eighth ", "Ninth ",  "Tenth "};
    if (namesakes >= std::ssize(ordinals)) return "The " + name + " of Day " + day_text(began);
    return "The " + (ordinals.at(static_cast<std::size_t>(namesakes)) + name);
}

std::string title_in_a_sentence(sim::Office office) {
    std::string title(label_of(office));
    lower_first_letter(title);
    return title;
}

}  // namespace spindrift::protocol::annals
